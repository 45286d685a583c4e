import { Group, Title } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { useFeedRevision } from '../../api/feed.tsx';
import { useDraftGroupsQuery, type Platform } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatDay } from '../../finance/dates.ts';
import { CauseTags, SimulatedTag } from '../../finance/labels.tsx';
import { Change } from '../../finance/numbers.tsx';
import { NoSymbolMatch, useSymbolFilter } from '../../finance/symbol-filter.tsx';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { DraftCards } from './draft-cards.tsx';

/** Pages are of moves, so that no move's drafts are split between two. */
const PAGE_SIZE = 5;

export function DraftGroups({ platform }: { platform: Platform | undefined }) {
  const [symbol] = useSymbolFilter();
  const query = useRefresh(
    useDraftGroupsQuery({ variables: { ...usePage(PAGE_SIZE), symbol } }),
    useFeedRevision('MOVE', 'DRAFT'),
  );
  return (
    <Loaded query={query} what="the drafts" height={320}>
      {({ moves }) => {
        if (moves.totalCount === 0 && symbol) return <NoSymbolMatch what="drafts" />;
        if (moves.totalCount === 0) {
          return (
            <Empty
              icon={IconPencil}
              title="No drafts yet"
              action={<LinkButton to="/explain">Explain a move</LinkButton>}
            >
              Posts are drafted whenever an unusual move is explained.
            </Empty>
          );
        }
        return (
          <>
            {moves.nodes.map(({ id, instrument, statistics, drafts, ...cause }) => {
              const title = `${instrument.symbol} · ${formatDay(statistics.date)}`;
              return (
                <Panel key={id} title={title} untitled>
                  <Group gap="xs" mb="md">
                    <Title order={2}>
                      <Link to="/moves/$id" params={{ id }}>
                        {title}
                      </Link>
                    </Title>
                    <b>
                      <Change value={statistics.change} />
                    </b>
                    <CauseTags {...cause} />
                    <SimulatedTag simulated={instrument.simulated} />
                  </Group>
                  <DraftCards drafts={drafts} platform={platform} />
                </Panel>
              );
            })}
            <Pager size={PAGE_SIZE} page={moves} />
          </>
        );
      }}
    </Loaded>
  );
}
