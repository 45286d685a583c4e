import { Group, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { HabitCardFragment } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Money, Percent, Quantity, quantityText } from '../../finance/numbers.tsx';
import { deedOf, securityOf } from '../../finance/trade-words.ts';
import { Fold } from '../../ui/fold.tsx';
import { Meter } from '../../ui/meter.tsx';
import classes from './habits.module.css';

type Props = { habit: HabitCardFragment };

function Rates({ habit: { rate, baseRate, verdict } }: Props) {
  if (verdict === 'TOO_FEW' || rate === null || baseRate === null) return null;
  const rows = [
    ['Your rate', rate, verdict === 'STANDS_OUT' ? 'orange' : 'neutral'],
    ['Your base rate', baseRate, 'neutral'],
  ] as const;
  return (
    <div className={classes.rates}>
      {rows.map(([label, value, tone]) => (
        <div key={label}>
          {label}
          <Meter value={value} tone={tone} />
          <Percent value={value} decimals={0} />
        </div>
      ))}
    </div>
  );
}

function TradesBehind({ habit: { kind, trades } }: Props) {
  const { totalCount, nodes } = trades;
  if (totalCount === 0) return null;
  return (
    <Fold
      name={kind.toLowerCase()}
      label={
        totalCount === 1
          ? 'The trade behind it'
          : `The ${quantityText(totalCount)} trades behind it`
      }
    >
      <ul className={classes.behind}>
        {nodes.map((trade) => (
          <li key={trade.id}>
            <Group justify="space-between" gap="0 0.5rem">
              <Link to="/journal" search={{ trade: trade.id }} preload={false}>
                {deedOf(trade)} {securityOf(trade)}, {formatDay(trade.tradeDate)}
              </Link>
              {trade.pnl && <Money value={trade.pnl} signed />}
            </Group>
            {kind !== 'DISPOSITION' && (
              <Text size="xs" c="dimmed">
                {trade.tagReason ?? 'It followed such a move, though not one that earns the tag.'}
              </Text>
            )}
          </li>
        ))}
      </ul>
      <Text size="xs" c="dimmed" mt="xs">
        {totalCount > nodes.length && `These are the latest ${nodes.length}. `}
        {kind !== 'DISPOSITION' && (
          <Link to="/journal" search={{ tag: kind }}>
            All with this tag, in the journal
          </Link>
        )}
      </Text>
    </Fold>
  );
}

/** The two rates that a verdict rests on, and the trades that make them. */
export function HabitEvidence({ habit }: Props) {
  const { kind, definition, sampleSize, coverage } = habit;
  return (
    <>
      <Rates habit={habit} />
      <Stack gap={2} fz="sm">
        <TradesBehind habit={habit} />
        <Fold name={`${kind.toLowerCase()}-method`} label="How it is measured">
          <Text size="xs" c="dimmed">
            {definition} Cases judged: <Quantity value={sampleSize} />.
            {coverage !== null && coverage < 1 && (
              <>
                {' '}
                Only <Percent value={coverage} decimals={0} /> had the prices and times for it.
              </>
            )}
          </Text>
        </Fold>
      </Stack>
    </>
  );
}
