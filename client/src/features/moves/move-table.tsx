import { Group, Text } from '@mantine/core';
import { IconActivity } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { useClient } from 'urql';
import { allPages } from '../../api/all-pages.ts';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  MovesDocument,
  useMovesQuery,
  type MoveRowFragment,
  type MovesQuery,
  type MovesQueryVariables,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { UNCACHED } from '../../api/uncached.ts';
import { formatDay } from '../../finance/dates.ts';
import { CauseTags, RevisedTag, RulesTag, SimulatedTag } from '../../finance/labels.tsx';
import { Quantity } from '../../finance/numbers.tsx';
import { NoSymbolMatch, useSymbolFilter } from '../../finance/symbol-filter.tsx';
import { STRENGTHS } from '../../finance/vocabulary.ts';
import { CsvButton } from '../../ui/csv-button.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Tag } from '../../ui/tag.tsx';
import { StoryLine } from './market-story.tsx';
import { sizeColumns } from './move-columns.tsx';

const PAGE_SIZE = 20;

type Row = MovesQuery['moves']['nodes'][number];

const COLUMNS: Column<Row>[] = [
  {
    header: 'Move',
    meta: { wide: true },
    cell: ({ row: { original: move } }) => (
      <>
        <Link to="/moves/$id" params={{ id: move.id }}>
          <b>{move.instrument.symbol}</b> · {formatDay(move.statistics.date)}
        </Link>
        <Group gap={4} mt={2}>
          <Text size="xs" c="dimmed" mr={4}>
            {move.instrument.name}
          </Text>
          <RevisedTag revisedAt={move.revisedAt} />
          <RulesTag engine={move.engine} />
          <SimulatedTag simulated={move.instrument.simulated} />
        </Group>
        <StoryLine move={move} />
      </>
    ),
  },
  ...sizeColumns<Row>(),
  {
    header: 'Drafts',
    meta: { numeric: true },
    cell: ({ row }) => <Quantity value={row.original.drafts.length} />,
  },
  {
    header: 'Cause',
    meta: { wide: true },
    cell: ({ row: { original: move } }) => (
      <Group gap={4}>
        <CauseTags {...move} />
        {move.cause === null && (
          <Tag
            label="Not sought yet"
            title="Its run is at work, or ended before finding the cause."
          />
        )}
        {move.strength && move.cause === 'COMPANY_NEWS' && <Tag {...STRENGTHS[move.strength]} />}
      </Group>
    ),
  },
];

const csvRowOf = ({ instrument, statistics, ...move }: MoveRowFragment) => ({
  symbol: instrument.symbol,
  name: instrument.name,
  date: statistics.date,
  change: statistics.change,
  volumeRatio: statistics.volumeRatio,
  cause: move.cause,
  strength: move.strength,
  newsCovered: move.newsCovered === null ? null : String(move.newsCovered),
  drafts: move.drafts.length,
  engine: move.engine,
  simulated: String(instrument.simulated),
});

export function MovesCsv() {
  const client = useClient();
  const [symbol] = useSymbolFilter();
  const read = () =>
    allPages(
      (page) =>
        client.query<MovesQuery, MovesQueryVariables>(MovesDocument, { ...page, symbol }, UNCACHED),
      ({ moves }) => moves,
    );
  return <CsvButton name="moves" rows={async () => (await read()).map(csvRowOf)} />;
}

export function MoveTable() {
  const [symbol] = useSymbolFilter();
  const query = useRefresh(
    useMovesQuery({ variables: { ...usePage(PAGE_SIZE), symbol, storyMembers: Boolean(symbol) } }),
    useFeedRevision('MOVE', 'DRAFT'),
  );
  return (
    <Loaded query={query} what="the moves">
      {({ moves }) => {
        if (moves.totalCount === 0 && symbol) return <NoSymbolMatch what="moves" />;
        if (moves.totalCount === 0) {
          return (
            <Empty
              icon={IconActivity}
              title="No moves yet"
              action={<LinkButton to="/explain">Explain a move</LinkButton>}
            >
              An unusual day appears here as soon as a scan finds it, or anyone has it explained.
            </Empty>
          );
        }
        return (
          <>
            <DataTable label="Moves" columns={COLUMNS} rows={moves.nodes} rowId={({ id }) => id} />
            <Pager size={PAGE_SIZE} page={moves} />
          </>
        );
      }}
    </Loaded>
  );
}
