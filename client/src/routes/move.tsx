import { IconZoomQuestion } from '@tabler/icons-react';
import { useParams } from '@tanstack/react-router';
import { useFeedRevision } from '../api/feed.tsx';
import { useMoveQuery, type MoveQuery } from '../api/generated.ts';
import { useRefresh } from '../api/refresh.ts';
import { DraftsPanel } from '../features/drafts/drafts-panel.tsx';
import { Evidence } from '../features/moves/evidence.tsx';
import { MarketStory } from '../features/moves/market-story.tsx';
import { MoveDecisions } from '../features/moves/move-decisions.tsx';
import { MoveSummary } from '../features/moves/move-summary.tsx';
import { MoveFooter } from '../features/runs/result-footer.tsx';
import { DecisionTable } from '../features/symbol/symbol-decisions.tsx';
import { formatDay } from '../finance/dates.ts';
import { RulesTag, SimulatedTag } from '../finance/labels.tsx';
import { Empty } from '../ui/empty.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';

type Found = Extract<MoveQuery['node'], { __typename: 'Move' }>;

function MovePage({ move }: { move: Found }) {
  const { symbol, simulated } = move.instrument;
  const [run] = move.runs;
  const tags = (
    <>
      <RulesTag engine={move.engine} />
      <SimulatedTag simulated={simulated} />
    </>
  );
  const actions = (
    <>
      {run && (
        <LinkButton variant="default" size="xs" to="/runs/$id" params={{ id: run.id }}>
          Open its run
        </LinkButton>
      )}
      <LinkButton variant="default" size="xs" to="/analyze" search={{ symbols: symbol }}>
        Analyze {symbol}
      </LinkButton>
    </>
  );
  const lead = `The move of ${formatDay(move.statistics.date)}, as everyone on this desk sees it.`;
  return (
    <Page title={symbol} lead={lead} tags={tags} actions={actions}>
      <MoveSummary move={move} />
      <MarketStory move={move} />
      <Evidence move={move} />
      <MoveDecisions move={move}>
        {(decisions) => <DecisionTable symbol={symbol} decisions={decisions} />}
      </MoveDecisions>
      <DraftsPanel drafts={move.drafts} />
      <MoveFooter move={move} />
    </Page>
  );
}

function MissingMove() {
  return (
    <Page title="No such move">
      <Empty
        icon={IconZoomQuestion}
        title="There is no move at this address"
        action={<LinkButton to="/moves">See all moves</LinkButton>}
      >
        The link may come from another desk.
      </Empty>
    </Page>
  );
}

export default function Move() {
  const { id } = useParams({ from: '/moves/$id' });
  const query = useRefresh(useMoveQuery({ variables: { id } }), useFeedRevision('MOVE', 'DRAFT'));
  return (
    <Loaded query={query} what="the move" height={420}>
      {({ node }) => (node?.__typename === 'Move' ? <MovePage move={node} /> : <MissingMove />)}
    </Loaded>
  );
}
