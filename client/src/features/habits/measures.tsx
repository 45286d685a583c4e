import { Text } from '@mantine/core';
import type { BehaviorMeasureKind, MeasureRowFragment } from '../../api/generated.ts';
import { formatSpan } from '../../finance/dates.ts';
import { Percent, Quantity } from '../../finance/numbers.tsx';
import { EMOTIONAL_TAGS } from '../../finance/trade-words.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Amounts, turned } from './amounts.tsx';
import classes from './habits.module.css';

export const TOO_FEW = 'Too few to tell';
const DAY_MS = 86_400_000;

const NAMES: Record<BehaviorMeasureKind, string> = {
  WIN_RATE: 'Win rate',
  AVERAGE_WIN: 'Average win',
  AVERAGE_LOSS: 'Average loss',
  REVENGE_TRADE_PROBABILITY: 'Revenge-trade probability',
  PANIC_SELL_THRESHOLD: 'Panic-sell threshold',
  AVERAGE_LOSS_AFTER_NEWS: 'Average loss after news',
  DRAWDOWN_THRESHOLD: 'Drawdown threshold',
  MOST_COMMON_TAG: 'Most common tag',
  WINNER_HOLDING_TIME: 'Holding time of winners',
  LOSER_HOLDING_TIME: 'Holding time of losers',
  GAINS_REALIZED: 'Gains realized',
  LOSSES_REALIZED: 'Losses realized',
};

function Value({ value, unit, tag }: MeasureRowFragment) {
  if (value === null)
    return (
      <Text span inherit c="dimmed">
        {TOO_FEW}
      </Text>
    );
  if (unit === 'DAYS') return <b>{value === 0 ? 'Same day' : formatSpan(value * DAY_MS)}</b>;
  return (
    <>
      {tag && <Tag {...EMOTIONAL_TAGS[tag]} />}{' '}
      <b>
        <Percent value={value} decimals={1} />
      </b>
    </>
  );
}

const COLUMNS: Column<MeasureRowFragment>[] = [
  {
    header: 'Measure',
    meta: { wide: true },
    cell: ({ row: { original: measure } }) => (
      <>
        <b>{NAMES[measure.kind]}</b>
        <Text size="xs" c="dimmed">
          {measure.definition}
        </Text>
      </>
    ),
  },
  {
    header: 'Yours',
    meta: { numeric: true, width: '11rem' },
    cell: ({ row }) => <Value {...row.original} />,
  },
  {
    header: 'Cases',
    meta: { numeric: true },
    cell: ({ row }) => <Quantity value={row.original.sampleSize} />,
  },
  {
    header: 'Coverage',
    meta: { numeric: true },
    cell: ({ row }) => (
      <Percent value={row.original.coverage} decimals={0} unknown="No trade is in question" />
    ),
  },
  {
    header: 'Their result',
    meta: { numeric: true },
    cell: ({ row }) => <Amounts amounts={turned(row.original.cost)} unknown="No result" />,
  },
];

export function Measures({ measures }: { measures: MeasureRowFragment[] }) {
  return (
    <Panel title="Measures" untitled>
      <Fold name="measures" label="All measures of your trading">
        <Text size="sm" c="dimmed" mb="sm">
          Coverage is the share of the trades in question that had the prices and times to judge
          them.
        </Text>
        <div className={classes.measures}>
          <DataTable
            label="Measures"
            columns={COLUMNS}
            rows={measures}
            rowId={({ kind }) => kind}
          />
        </div>
      </Fold>
    </Panel>
  );
}
