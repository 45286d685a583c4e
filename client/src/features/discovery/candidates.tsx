import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RankedCompanyFragment as Candidate } from '../../api/generated.ts';
import { Change, Money, Percent, Quantity } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Meter } from '../../ui/meter.tsx';
import { PARTS } from './score-parts.tsx';

const SHOWN_AT_FIRST = 10;
const NO_DATA = 'The source has no figure';

const COMPANY: Column<Candidate> = {
  header: 'Company',
  meta: { wide: true },
  cell: ({ row: { original } }) => (
    <>
      <Text component="div" size="sm" fw={650}>
        {original.rank}. <SymbolLink symbol={original.symbol} />
      </Text>
      <Text size="xs" c="dimmed">
        {original.name}
      </Text>
    </>
  ),
};

const figure = (header: string, write: (candidate: Candidate) => ReactNode) =>
  ({
    header,
    meta: { numeric: true },
    cell: ({ row }) => write(row.original),
  }) satisfies Column<Candidate>;

const SCORE_COLUMNS: Column<Candidate>[] = [
  COMPANY,
  {
    header: 'Score',
    meta: { numeric: true, wide: true },
    cell: ({ row }) => (
      <>
        <Text span size="lg" fw={700}>
          <Quantity value={row.original.score} decimals={1} />
        </Text>{' '}
        <Text span size="xs" c="dimmed">
          of 100
        </Text>
      </>
    ),
  },
  ...PARTS.map(({ kind, name, write }) =>
    figure(name, ({ parts }) => {
      const part = parts.find((one) => one.kind === kind);
      return (
        part && (
          <Stack gap={3} w={110} display="inline-flex">
            {write(part.value)}
            <Meter value={part.points / part.maxPoints} />
            <Text span size="xs" c="dimmed">
              <Quantity value={part.points} decimals={1} /> points
            </Text>
          </Stack>
        )
      );
    }),
  ),
];

const FIGURE_COLUMNS: Column<Candidate>[] = [
  COMPANY,
  figure('3 months', (one) => <Change value={one.threeMonthReturn} />),
  figure('6 months', (one) => <Change value={one.sixMonthReturn} />),
  figure('Volatility', (one) => <Percent value={one.volatility} decimals={0} />),
  figure('Market value', (one) => <Money compact value={one.marketValue} unknown={NO_DATA} />),
  figure('Revenue a year', (one) => <Money compact value={one.annualRevenue} unknown={NO_DATA} />),
  figure('Its growth', (one) => <Change value={one.revenueGrowth} unknown={NO_DATA} />),
  figure('Traded a day', (one) => <Money compact value={one.dailyTradedValue} unknown={NO_DATA} />),
];

const rowId = ({ symbol }: Candidate) => symbol;

export function Candidates({ candidates }: { candidates: Candidate[] }) {
  const [first, rest] = [candidates.slice(0, SHOWN_AT_FIRST), candidates.slice(SHOWN_AT_FIRST)];
  return (
    <Stack gap="xs">
      <DataTable label="Best scores" columns={SCORE_COLUMNS} rows={first} rowId={rowId} />
      {rest.length > 0 && (
        <Fold name="rest" label={`The other ${rest.length}`}>
          <DataTable label="Other scores" columns={SCORE_COLUMNS} rows={rest} rowId={rowId} />
        </Fold>
      )}
      <Fold name="figures" label="The figures behind the screen">
        <DataTable label="Figures" columns={FIGURE_COLUMNS} rows={candidates} rowId={rowId} />
      </Fold>
    </Stack>
  );
}
