import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BacktestLineFragment } from '../../api/generated.ts';
import { Change, Money, Percent, Quantity } from '../../finance/numbers.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { colorOf } from '../../ui/theme.ts';
import classes from './backtests.module.css';
import { strategyName, STROKES } from './words.ts';

type Row = BacktestLineFragment & { name: string };

function Key({ strategy, name }: Row) {
  const { tone, width, style } = STROKES[strategy];
  return (
    <Box component="span" fw={strategy === 'DESK' ? 650 : undefined}>
      <Box
        component="span"
        className={classes.swatch}
        __vars={{ '--stroke': `${width}px ${style} ${colorOf(tone)}` }}
      />
      {name}
    </Box>
  );
}

const figure = (header: string, cell: (row: Row) => ReactNode): Column<Row> => ({
  header,
  meta: { numeric: true },
  cell: ({ row }) => cell(row.original),
});

const COLUMNS: Column<Row>[] = [
  { header: 'Account', meta: { wide: true }, cell: ({ row }) => <Key {...row.original} /> },
  figure('Return', (row) => <Change value={row.totalReturn} />),
  figure('A year', (row) => <Change value={row.annualReturn} unknown="Less than a year" />),
  figure('Drawdown', (row) => <Change value={row.maxDrawdown} />),
  figure('Sharpe', (row) => (
    <Quantity value={row.sharpeRatio} decimals={2} unknown="Too few days, or no change" />
  )),
  figure('Turnover', (row) => (
    <Percent value={row.turnover} decimals={0} unknown="Less than a year" />
  )),
  figure('Invested', (row) => <Percent value={row.invested} decimals={0} />),
  figure('Commissions', (row) => <Money value={row.commissions} />),
];

export function PerformanceTable({
  lines,
  benchmark,
}: {
  lines: BacktestLineFragment[];
  benchmark: string;
}) {
  const rows = lines.map((line) => ({ ...line, name: strategyName(line.strategy, benchmark) }));
  return (
    <DataTable label="Results" columns={COLUMNS} rows={rows} rowId={({ strategy }) => strategy} />
  );
}
