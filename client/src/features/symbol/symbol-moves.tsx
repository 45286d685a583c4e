import { Group } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useFeedRevision } from '../../api/feed.tsx';
import { useSymbolMovesQuery, type SymbolMoveFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatDay } from '../../finance/dates.ts';
import { CauseTags } from '../../finance/labels.tsx';
import { Change, quantityText } from '../../finance/numbers.tsx';
import { STRENGTHS } from '../../finance/vocabulary.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';

const SHOWN = 8;

const COLUMNS: Column<SymbolMoveFragment>[] = [
  {
    header: 'Day',
    cell: ({ row: { original: move } }) => (
      <Link to="/moves/$id" params={{ id: move.id }} style={{ whiteSpace: 'nowrap' }}>
        {formatDay(move.statistics.date)}
      </Link>
    ),
  },
  {
    header: 'Change',
    meta: { numeric: true },
    cell: ({ row }) => <Change value={row.original.statistics.change} />,
  },
  {
    header: 'Cause',
    meta: { wide: true },
    cell: ({ row: { original: move } }) => (
      <Group gap={4}>
        <CauseTags {...move} />
        {move.strength && move.cause === 'COMPANY_NEWS' && <Tag {...STRENGTHS[move.strength]} />}
      </Group>
    ),
  },
];

export function SymbolMoves({ symbol }: { symbol: string }) {
  const query = useRefresh(
    useSymbolMovesQuery({ variables: { symbol, first: SHOWN } }),
    useFeedRevision('MOVE'),
  );
  const total = query[0].data?.moves.totalCount ?? 0;
  const all = total > SHOWN && (
    <Link to="/moves" search={{ symbol }}>
      All {quantityText(total)}
    </Link>
  );
  return (
    <Panel title="Explained moves" aside={all}>
      <Loaded query={query} what="the moves" height={24}>
        {({ moves }) =>
          total === 0 ? (
            <Nothing>No unusual day of {symbol} has been explained yet.</Nothing>
          ) : (
            <DataTable label="Moves" columns={COLUMNS} rows={moves.nodes} rowId={({ id }) => id} />
          )
        }
      </Loaded>
    </Panel>
  );
}
