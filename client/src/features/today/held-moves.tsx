import { Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { HeldMoveFragment as Entry } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { CauseTags, SimulatedTag } from '../../finance/labels.tsx';
import { Change, Money, Unknown } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';

function Subject({ move: { instrument }, moverCount }: Entry) {
  return (
    <>
      <SymbolLink symbol={instrument.symbol} /> <SimulatedTag simulated={instrument.simulated} />
      <Text size="xs" c="dimmed">
        {moverCount > 0 ? 'The market as a whole' : instrument.name}
      </Text>
    </>
  );
}

function Effects({ positions, move }: Entry) {
  if (positions.length === 0) return <Unknown reason="You opened the position after that day" />;
  return positions.map(({ symbol, account, effect }) => (
    <div key={`${symbol} ${account}`}>
      <Money signed value={effect} unknown="No price in the currency of your trades" />
      <Text size="xs" c="dimmed">
        {symbol !== move.instrument.symbol && `${symbol} · `}
        {account ?? 'Paper account'}
      </Text>
    </div>
  ));
}

const COLUMNS: Column<Entry>[] = [
  { header: 'Symbol', meta: { wide: true }, cell: ({ row }) => <Subject {...row.original} /> },
  {
    header: 'Why',
    meta: { wide: true },
    cell: ({ row: { original } }) => (
      <Group gap={6}>
        <Link to="/moves/$id" params={{ id: original.move.id }}>
          The move of {formatDay(original.move.statistics.date)}
        </Link>
        <CauseTags {...original.move} />
      </Group>
    ),
  },
  {
    header: 'Change',
    meta: { numeric: true },
    cell: ({ row }) => <Change value={row.original.move.statistics.change} />,
  },
  {
    header: 'Effect on you',
    meta: { numeric: true },
    cell: ({ row }) => <Effects {...row.original} />,
  },
];

export function HeldMoveTable({ entries }: { entries: Entry[] }) {
  return <DataTable label="Moves" columns={COLUMNS} rows={entries} rowId={({ move }) => move.id} />;
}
