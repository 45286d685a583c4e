import { IconZoomQuestion } from '@tabler/icons-react';
import { useParams } from '@tanstack/react-router';
import { useFeedRevision } from '../api/feed.tsx';
import { useMoveQuery } from '../api/generated.ts';
import { useRefresh } from '../api/refresh.ts';
import { DraftsPanel } from '../features/drafts/drafts-panel.tsx';
import { Evidence } from '../features/moves/evidence.tsx';
import { MarketStory } from '../features/moves/market-story.tsx';
import { MoveSummary } from '../features/moves/move-summary.tsx';
import { MoveFooter } from '../features/runs/result-footer.tsx';
import { formatDay } from '../finance/dates.ts';
import { RulesTag, SimulatedTag } from '../finance/labels.tsx';
import { Empty } from '../ui/empty.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';

export default function Move() {
  const { id } = useParams({ from: '/moves/$id' });
  const query = useRefresh(useMoveQuery({ variables: { id } }), useFeedRevision('MOVE', 'DRAFT'));
  return (
    <Loaded query={query} what="the move" height={420}>
      {({ node: move }) =>
        move?.__typename === 'Move' ? (
          <Page
            title={move.instrument.symbol}
            lead={`The move of ${formatDay(move.statistics.date)}, as everyone on this desk sees it.`}
            tags={
              <>
                <RulesTag engine={move.engine} />
                <SimulatedTag simulated={move.instrument.simulated} />
              </>
            }
          >
            <MoveSummary move={move} />
            <MarketStory move={move} />
            <Evidence move={move} />
            <DraftsPanel drafts={move.drafts} />
            <MoveFooter move={move} />
          </Page>
        ) : (
          <Page title="No such move">
            <Empty
              icon={IconZoomQuestion}
              title="There is no move at this address"
              action={<LinkButton to="/moves">See all moves</LinkButton>}
            >
              The link may come from another desk.
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}
