import { Group, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  useDraftHistoryQuery,
  type DeedFragment,
  type DraftActionKind,
  type PostFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatInstant } from '../../finance/dates.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Tag } from '../../ui/tag.tsx';
import { nameOf } from './draft-words.ts';
import classes from './drafts.module.css';
import { useReview } from './review-context.tsx';
import { WordDiff } from './word-diff.tsx';

const DEEDS: Record<DraftActionKind, string> = {
  WRITTEN: 'wrote it',
  EDITED: 'edited it',
  REPROMPTED: 'reprompted it',
  RESTORED: 'restored it',
  APPROVED: 'approved it',
  DECLINED: 'declined it',
  REOPENED: 'reopened it',
  OUTDATED: 'left it out of date',
  POSTED: 'marked it as posted',
};

function Deeds({ deeds }: { deeds: DeedFragment[] }) {
  return (
    <ul className={classes.deeds}>
      {deeds.map(({ kind, actor, note, createdAt }) => (
        <li key={`${createdAt} ${kind}`}>
          <b>{actor?.name ?? 'Candor'}</b> {DEEDS[kind]}
          {note && `: ${note}`}
          <Text span inherit c="dimmed">
            {' '}
            · {formatInstant(createdAt)}
          </Text>
        </li>
      ))}
    </ul>
  );
}

export function HistoryDialog({ draft, onClose }: { draft: PostFragment; onClose: () => void }) {
  const { steps } = useReview();
  const query = useRefresh(
    useDraftHistoryQuery({ variables: { id: draft.id } }),
    useFeedRevision('DRAFT'),
  );
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function restore(revision: number) {
    setBusy(true);
    const { refusal } = await steps.restore(draft, revision);
    setBusy(false);
    setProblem(refusal);
    if (!refusal) onClose();
  }

  return (
    <Dialog title={`History: ${nameOf(draft)}`} size="lg" onClose={onClose}>
      {problem && <Notice kind="failure">{problem}</Notice>}
      <Loaded query={query} what="the history">
        {({ node }) =>
          node?.__typename === 'Draft' &&
          node.revisions.map(({ revision, content }, index) => (
            <Stack key={revision} gap={6} className={classes.revision}>
              <Group justify="space-between">
                <Title order={3}>Revision {revision}</Title>
                {index === 0 ? (
                  <Tag label="Current" tone="accent" />
                ) : (
                  <Needs scope="NEWSROOM">
                    <BusyButton
                      busy={busy}
                      aria-label={`Restore revision ${revision}`}
                      onClick={() => void restore(revision)}
                    >
                      Restore
                    </BusyButton>
                  </Needs>
                )}
              </Group>
              <WordDiff before={node.revisions[index + 1]?.content ?? content} after={content} />
              <Deeds deeds={node.actions.filter((deed) => deed.revision === revision)} />
            </Stack>
          ))
        }
      </Loaded>
    </Dialog>
  );
}
