import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { getHotkeyHandler, useThrottledValue } from '@mantine/hooks';
import { useState } from 'react';
import { useFeedRevision } from '../../api/feed.tsx';
import { useDraftCheckQuery, type PostFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { focusCard, focusEditor } from './card-focus.ts';
import { Obstacles } from './obstacles.tsx';
import { PostLength } from './post-length.tsx';
import { PostLook } from './post-look.tsx';
import classes from './post.module.css';
import { useReview } from './review-context.tsx';
import { keepUnsaved, readUnsaved, type Unsaved } from './unsaved-text.ts';
import { WordDiff } from './word-diff.tsx';

/** The server counts and checks, so that what shows while typing is what an approval will meet. */
const CHECK_EVERY_MS = 150;
/** The API's limit. */
const LONGEST_POST = 6000;

export function DraftEditor({ draft }: { draft: PostFragment }) {
  const { id, content } = draft;
  const review = useReview();
  const [unsaved, setUnsaved] = useState<Unsaved>(
    () => readUnsaved(id) ?? { text: content, original: content, revision: draft.revision },
  );
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { text, original } = unsaved;
  const [{ data }] = useRefresh(
    useDraftCheckQuery({ variables: { id, content: useThrottledValue(text, CHECK_EVERY_MS) } }),
    useFeedRevision('DRAFT', 'MOVE'),
  );
  const check = data?.draftCheck ?? (text === content ? draft : null);
  const overtaken = !busy && draft.revision !== unsaved.revision;

  function type(typed: string) {
    setUnsaved({ ...unsaved, text: typed });
    keepUnsaved(id, { ...unsaved, text: typed });
  }

  async function save(over: number) {
    if (busy) return;
    setBusy(true);
    const outcome = await review.steps.edit(draft, text, over);
    setBusy(false);
    setRefusal(outcome.refusal);
    if (!outcome.refusal) review.stopEditing(id);
  }

  return (
    <>
      <PostLook draft={draft}>
        <Textarea
          aria-label="Text of the post"
          autosize
          minRows={4}
          maxLength={LONGEST_POST}
          readOnly={busy}
          classNames={{ input: classes.field }}
          value={text}
          onChange={({ currentTarget }) => type(currentTarget.value)}
          onKeyDown={getHotkeyHandler([
            ['mod+Enter', () => void save(unsaved.revision)],
            // One stray key must not throw words away.
            ['Escape', () => (text === original ? review.stopEditing(id) : focusCard(id))],
          ])}
        />
      </PostLook>
      <Stack gap="xs" className={classes.tools}>
        <Group justify="space-between" gap="xs">
          {check ? <PostLength draft={draft} length={check.length} /> : <span />}
          <Group gap={6}>
            <Button variant="default" size="xs" onClick={() => review.stopEditing(id)}>
              Discard
            </Button>
            <BusyButton
              variant="filled"
              busy={busy}
              aria-keyshortcuts={overtaken ? undefined : 'Control+Enter'}
              onClick={() => void save(draft.revision)}
            >
              {overtaken ? 'Save mine instead' : 'Save'}
            </BusyButton>
          </Group>
        </Group>
        {draft.status === 'APPROVED' && (
          <Text size="xs" c="dimmed">
            Saving returns it to pending.
          </Text>
        )}
        {overtaken && (
          <Notice kind="caution" title="It changed while you were editing">
            <Text size="sm" mb={6}>
              Your text is kept above. Revision {draft.revision} made this change:
            </Text>
            <WordDiff before={original} after={content} />
          </Notice>
        )}
        {refusal && !overtaken && (
          <Notice kind="failure" title="Not saved">
            {refusal}
          </Notice>
        )}
        <Obstacles
          title="To correct before approval"
          moveId={draft.move.id}
          content={text}
          // Saving puts the label back, and the count above shows the length.
          obstacles={(check?.obstacles ?? []).filter(
            ({ kind }) => kind !== 'MISSING_LABEL' && kind !== 'TOO_LONG',
          )}
          onFix={(fixed) => {
            type(fixed);
            focusEditor(id);
          }}
        />
        {check?.obstacles.some(({ kind }) => kind === 'MISSING_LABEL') && (
          <Text size="xs" c="dimmed">
            Saving puts the label back, and the length includes it.
          </Text>
        )}
      </Stack>
    </>
  );
}
