import { Checkbox, Group, Stack, Text } from '@mantine/core';
import { memo } from 'react';
import { Needs } from '../../api/access.tsx';
import type { PostFragment } from '../../api/generated.ts';
import { RulesTag } from '../../finance/labels.tsx';
import { quantityText } from '../../finance/numbers.tsx';
import { ExplainedTag } from '../../ui/explained-tag.tsx';
import { Notice } from '../../ui/notice.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import { Tag } from '../../ui/tag.tsx';
import { DraftButtons } from './draft-buttons.tsx';
import { DraftEditor } from './draft-editor.tsx';
import { nameOf, STATUSES } from './draft-words.ts';
import { Obstacles } from './obstacles.tsx';
import { PostLength } from './post-length.tsx';
import { PostLook, PostText } from './post-look.tsx';
import classes from './post.module.css';
import { useReview, useReviewRef } from './review-context.tsx';
import type { Refusal } from './use-review.ts';

interface CardProps {
  draft: PostFragment;
  selected: boolean;
  editing: boolean;
  refusal: Refusal | undefined;
}

function SavedDraft({ draft, refusal }: Pick<CardProps, 'draft' | 'refusal'>) {
  const review = useReviewRef();
  const { revision, postedRevision, postedUrl, staleReason } = draft;
  return (
    <>
      <PostLook draft={draft}>
        <PostText draft={draft} />
      </PostLook>
      <Stack gap="xs" className={classes.tools}>
        {staleReason && (
          <Notice kind="caution" title="Out of date">
            {staleReason}
          </Notice>
        )}
        {refusal && !refusal.obstructed && (
          <Notice kind="failure" title="Refused">
            {refusal.text}
          </Notice>
        )}
        <Obstacles
          title={refusal?.obstructed ? 'Approval refused' : 'To correct before approval'}
          moveId={draft.move.id}
          content={draft.content}
          obstacles={draft.obstacles}
          onFix={(fixed) => void review.current.replaceText(draft, fixed)}
        />
        <Group justify="space-between" gap="2px 12px">
          <PostLength draft={draft} length={draft.length} />
          {revision > 1 && (
            <Text size="xs" c="dimmed">
              Revision {revision}
            </Text>
          )}
          {postedRevision !== null && (postedUrl !== null || postedRevision !== revision) && (
            <Text size="xs" c="dimmed">
              <OutsideLink url={postedUrl}>
                {postedRevision === revision
                  ? 'See the post'
                  : `Revision ${postedRevision} was posted`}
              </OutsideLink>
            </Text>
          )}
        </Group>
        <DraftButtons draft={draft} />
      </Stack>
    </>
  );
}

const DraftCard = memo(function DraftCard({ draft, selected, editing, refusal }: CardProps) {
  const review = useReviewRef();
  const { id, status } = draft;
  return (
    <article
      className={classes.card}
      aria-label={nameOf(draft)}
      tabIndex={-1}
      data-draft={id}
      data-status={status}
      data-selected={selected || undefined}
    >
      <Group gap={6} className={classes.head}>
        <Needs scope="NEWSROOM">
          <Checkbox
            size="xs"
            mr={2}
            aria-label="Select"
            checked={selected}
            onChange={() => review.current.toggle(draft)}
          />
        </Needs>
        <Tag {...STATUSES[status]} />
        {draft.postedRevision === draft.revision && <Tag label="Posted" tone="teal" />}
        <RulesTag engine={draft.engine} />
        <span className={classes.score}>
          <ExplainedTag label={`Score ${quantityText(draft.score, 2)}`}>
            {draft.scoreReason} The score is how well the post is backed, from 0 to 1. It does not
            judge the wording.
          </ExplainedTag>
        </span>
      </Group>
      {editing ? <DraftEditor draft={draft} /> : <SavedDraft draft={draft} refusal={refusal} />}
    </article>
  );
});

/** Goes inside a `DraftReview`. */
export function DraftCards({ drafts }: { drafts: PostFragment[] }) {
  const { latest, selected, editing, refusals } = useReview();
  return (
    <div className={classes.cards}>
      {drafts.map((draft) => (
        <DraftCard
          key={draft.id}
          draft={latest(draft)}
          selected={selected.has(draft.id)}
          editing={editing.has(draft.id)}
          refusal={refusals.get(draft.id)}
        />
      ))}
    </div>
  );
}
