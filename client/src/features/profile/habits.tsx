import { Group, Stack, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { HabitCardFragment, HabitKind, HabitVerdict } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Money, Percent, Quantity, quantityText } from '../../finance/numbers.tsx';
import { deedOf, securityOf } from '../../finance/trade-words.ts';
import { Fold } from '../../ui/fold.tsx';
import { Meter } from '../../ui/meter.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag, type Look } from '../../ui/tag.tsx';
import { Amounts, turned } from './amounts.tsx';
import { TOO_FEW } from './measures.tsx';
import classes from './profile.module.css';

const NAMES: Record<HabitKind, string> = {
  REVENGE_TRADE: 'Revenge trading',
  PANIC_SELL: 'Panic selling',
  FOMO_BUY: 'FOMO buying',
  DISPOSITION: 'Selling winners, keeping losers',
};

const VERDICTS: Record<HabitVerdict, Look> = {
  STANDS_OUT: { label: 'Stands out', tone: 'orange' },
  ORDINARY: { label: 'Does not stand out', tone: 'neutral' },
  TOO_FEW: { label: TOO_FEW, tone: 'neutral' },
};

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
          <Percent value={value} decimals={1} />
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

function Habit({ habit }: Props) {
  const { kind, verdict, finding, definition, sampleSize, coverage, cost } = habit;
  return (
    <Stack
      component="article"
      aria-label={NAMES[kind]}
      gap="xs"
      className={classes.habit}
      data-verdict={verdict}
    >
      <Group justify="space-between" align="flex-start" gap="xs" wrap="nowrap">
        <Stack gap={4} align="flex-start">
          <Title order={3}>{NAMES[kind]}</Title>
          <Tag {...VERDICTS[verdict]} />
        </Stack>
        {verdict === 'STANDS_OUT' && (
          <div className={classes.cost}>
            <Amounts amounts={turned(cost)} unknown="No result" />
            <Text size="xs" c="dimmed">
              on these trades
            </Text>
          </div>
        )}
      </Group>
      <Text size="sm">{finding}</Text>
      <Rates habit={habit} />
      <Text size="xs" c="dimmed">
        {definition} Cases judged: <Quantity value={sampleSize} />.
        {coverage !== null && (
          <>
            {' '}
            Had the prices and times: <Percent value={coverage} decimals={0} />.
          </>
        )}
      </Text>
      <TradesBehind habit={habit} />
    </Stack>
  );
}

function summaryOf(habits: HabitCardFragment[]): string {
  const found = habits.filter(({ verdict }) => verdict === 'STANDS_OUT').length;
  if (found > 1) return `${found} stand out from your own base rate. The costliest comes first.`;
  if (found === 1) return 'One stands out from your own base rate.';
  return habits.every(({ verdict }) => verdict === 'TOO_FEW')
    ? 'Your record has too few cases to tell yet. More trades, with their times and prices, will show more.'
    : 'None stands out from your own base rate by more than chance would.';
}

export function Habits({ habits }: { habits: HabitCardFragment[] }) {
  return (
    <Panel title="Habits" hint={summaryOf(habits)}>
      <div className={classes.halves}>
        {habits.map((habit) => (
          <Habit key={habit.kind} habit={habit} />
        ))}
      </div>
    </Panel>
  );
}
