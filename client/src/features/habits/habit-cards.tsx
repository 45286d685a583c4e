import { Group, Stack, Text, Title } from '@mantine/core';
import {
  type HabitCardFragment,
  type HabitKind,
  type HabitVerdict,
  type TraderBehaviorFragment,
} from '../../api/generated.ts';
import { Money, Percent } from '../../finance/numbers.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { Panel } from '../../ui/panel.tsx';
import { Tag, type Look } from '../../ui/tag.tsx';
import { amountIn, Amounts, currenciesOf, turned } from './amounts.tsx';
import { HabitEvidence } from './habit-evidence.tsx';
import { TOO_FEW } from './measures.tsx';
import classes from './habits.module.css';

const KINDS: Record<HabitKind, { name: string; meaning: string }> = {
  REVENGE_TRADE: {
    name: 'Revenge trading',
    meaning: 'Trading again in haste, or in size, after a loss.',
  },
  PANIC_SELL: { name: 'Panic selling', meaning: 'Selling into a sharp fall.' },
  FOMO_BUY: { name: 'FOMO buying', meaning: 'Buying after a sharp rise, for fear of missing out.' },
  DISPOSITION: {
    name: 'Selling winners, keeping losers',
    meaning: 'Taking a gain more readily than a loss.',
  },
};

const VERDICTS: Record<HabitVerdict, Look> = {
  STANDS_OUT: { label: 'Stands out', tone: 'orange' },
  ORDINARY: { label: 'Does not stand out', tone: 'neutral' },
  TOO_FEW: { label: TOO_FEW, tone: 'neutral' },
};

type Props = { habit: HabitCardFragment };

/** Below this share of trades, finding nothing says little. */
const MOSTLY_JUDGED = 0.5;

const BASE_RATE =
  'A habit stands out when it is well above your base rate: how often the same would happen without it.';

function Cost({ habit: { cost, trades } }: Props) {
  return (
    <div className={classes.cost}>
      <Amounts amounts={turned(cost)} unknown="No result" />
      <Text size="xs" c="dimmed">
        on {counted(trades.totalCount, 'trade')}
      </Text>
    </div>
  );
}

function Costliest({ habit }: Props) {
  const { name, meaning } = KINDS[habit.kind];
  return (
    <Panel title="Your costliest habit" untitled>
      <div className={classes.costliest}>
        <Stack gap={4}>
          <Text size="sm" c="dimmed">
            Your costliest habit
          </Text>
          <Title order={2} fz={28} lh={1.1}>
            {name}
          </Title>
          <Text size="sm" mb="xs">
            {meaning}
          </Text>
          <Cost habit={habit} />
        </Stack>
        <Stack gap="xs">
          <Text size="sm">{habit.finding}</Text>
          <HabitEvidence habit={habit} />
        </Stack>
      </div>
    </Panel>
  );
}

interface NothingCostlyProps {
  habits: HabitCardFragment[];
  /** The one whose trades lost the most, if any lost. */
  nearest: HabitCardFragment | undefined;
}

function NothingCostly({ habits, nearest }: NothingCostlyProps) {
  const tooFew = habits.every(({ verdict }) => verdict === 'TOO_FEW');
  const coverage = Math.min(...habits.map((habit) => habit.coverage ?? 1));
  return (
    <Panel title="Verdict" untitled>
      <Title order={2} fz={28} lh={1.1} mb={6}>
        {tooFew ? TOO_FEW : 'No costly habit stands out'}
      </Title>
      <Stack gap="xs" fz="sm">
        <div>
          {tooFew
            ? 'More trades, with their times and prices, will show more.'
            : 'None of those below both stands out by more than chance and has lost you money, so the coach will not warn you before an order.'}
        </div>
        {nearest && (
          <div>
            You lost the most on <b>{KINDS[nearest.kind].name}</b>:{' '}
            {turned(nearest.cost).map((sum) => (
              <span key={sum.currency}>
                <Money value={sum} signed />{' '}
              </span>
            ))}
            on those trades, though they are too few or too ordinary to show a habit.
          </div>
        )}
        {!tooFew && coverage < MOSTLY_JUDGED && (
          <div>
            For some habits only <Percent value={coverage} decimals={0} /> of your trades had the
            prices and times to be judged, so one may have been missed.
          </div>
        )}
      </Stack>
    </Panel>
  );
}

function Card({ habit }: Props) {
  const { kind, verdict, finding } = habit;
  const { name, meaning } = KINDS[kind];
  return (
    <Stack
      component="article"
      aria-label={name}
      gap="xs"
      className={classes.habit}
      data-verdict={verdict}
    >
      <Group justify="space-between" align="flex-start" gap="xs" wrap="nowrap">
        <Stack gap={4} align="flex-start">
          <Title order={3}>{name}</Title>
          <Tag {...VERDICTS[verdict]} />
        </Stack>
        {verdict === 'STANDS_OUT' && <Cost habit={habit} />}
      </Group>
      <Text size="sm">
        {meaning} {finding}
      </Text>
      <HabitEvidence habit={habit} />
    </Stack>
  );
}

/** The API sorts them: those that stand out first, by their cost in the main currency. */
export function HabitCards({ behavior }: { behavior: TraderBehaviorFragment }) {
  const { habits } = behavior;
  const [first] = habits;
  const [currency = ''] = currenciesOf(behavior);
  const lossOf = ({ cost }: HabitCardFragment) => Number(amountIn(cost, currency)?.amount ?? 0);
  const costliest = first?.verdict === 'STANDS_OUT' && lossOf(first) > 0 ? first : null;
  const [nearest] = habits
    .filter((habit) => habit.verdict === 'ORDINARY' && lossOf(habit) > 0)
    .toSorted((one, other) => lossOf(other) - lossOf(one));
  const others = habits.filter((habit) => habit !== costliest);
  return (
    <>
      {costliest ? (
        <Costliest habit={costliest} />
      ) : (
        <NothingCostly habits={habits} nearest={nearest} />
      )}
      <Panel title={costliest ? 'Other habits' : 'What was looked for'} hint={BASE_RATE}>
        <div className={costliest ? classes.thirds : classes.halves}>
          {others.map((habit) => (
            <Card key={habit.kind} habit={habit} />
          ))}
        </div>
      </Panel>
    </>
  );
}
