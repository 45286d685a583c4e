import { Group } from '@mantine/core';
import { useFeedRevision } from '../../api/feed.tsx';
import { useMoveDraftsQuery, type PostFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { MoveImageButton } from '../../finance/move-image-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { AddedFacts, AddFactButton } from './added-facts.tsx';
import { DraftCards } from './draft-cards.tsx';
import { DraftReview } from './draft-review.tsx';
import { byPersona } from './review-order.ts';

/** A finished run is not read again, so the panel keeps its drafts current by itself. */
function LiveDrafts({ moveId, given }: { moveId: string; given: PostFragment[] }) {
  const [{ data }] = useRefresh(
    useMoveDraftsQuery({ variables: { id: moveId } }),
    useFeedRevision('MOVE', 'DRAFT'),
  );
  const move = data?.node?.__typename === 'Move' ? data.node : null;
  const drafts = given
    .map((draft) => move?.drafts.find(({ id }) => id === draft.id) ?? draft)
    .toSorted(byPersona);
  return (
    <Panel
      title="Drafts"
      hint="Nothing is posted for you. Each figure opens its fact, or is marked as having none."
    >
      <DraftReview drafts={drafts}>
        <DraftCards drafts={drafts} />
        <AddedFacts facts={move?.addedFacts ?? []} />
        <Group gap={6}>
          <AddFactButton moveId={moveId} />
          {move && <MoveImageButton move={move} />}
        </Group>
      </DraftReview>
    </Panel>
  );
}

/** Some or all of one move's drafts. */
export function DraftsPanel({ drafts }: { drafts: PostFragment[] }) {
  return drafts[0] && <LiveDrafts moveId={drafts[0].move.id} given={drafts} />;
}
