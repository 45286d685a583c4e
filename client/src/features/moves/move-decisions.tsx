import type { ReactNode } from 'react';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  useMoveDecisionsQuery,
  type MoveDetailFragment,
  type SymbolDecisionFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';

interface Props {
  move: MoveDetailFragment;
  children: (decisions: SymbolDecisionFragment[]) => ReactNode;
}

/** Most moves are followed by no decision, and then this takes no room. */
export function MoveDecisions({ move: { id, instrument }, children }: Props) {
  const query = useRefresh(
    useMoveDecisionsQuery({ variables: { id } }),
    useFeedRevision('DECISION', 'CALL'),
  );
  const [{ data, error }] = query;
  const decisions = data?.node?.__typename === 'Move' ? data.node.decisions : [];
  if (decisions.length === 0 && !error) return null;
  return (
    <Panel
      title="Decisions that followed"
      hint={`Yours on ${instrument.symbol}, within a week. They saw the prices and headlines, but not this explanation.`}
    >
      <Loaded query={query} what="your decisions">
        {() => decisions.length > 0 && children(decisions)}
      </Loaded>
    </Panel>
  );
}
