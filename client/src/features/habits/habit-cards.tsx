import { Group, Stack, Text, Title } from '@mantine/core';
import {
  type HabitCardFragment,
  type HabitKind,
  type HabitVerdict,
  type TraderBehaviorFragment,
} from '../../api/generated.ts';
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

const BASE_RATE =
  'A habit stands out when it is well above your base rate: how often the same would happen without it.';

function Cost({ habit: { cost } }: Props) {
  return (
    <div className={classes.cost}>
      <Amounts amounts={turned(cost)} unknown="No result" />
      <Text size="xs" c="dimmed">
        on these trades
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

function NothingCostly({ habits }: { habits: HabitCardFragment[] }) {
  const tooFew = habits.every(({ verdict }) => verdict === 'TOO_FEW');
  return (
    <Panel title="Verdict" untitled>
      <Title order={2} fz={28} lh={1.1} mb={6}>
        {tooFew ? TOO_FEW : 'No costly habit stands out'}
      </Title>
      <Text size="sm">
        {tooFew
          ? 'More trades, with their times and prices, will show more.'
          : 'None of those below both stands out by more than chance and has lost you money.'}
      </Text>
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
  const cost = first && amountIn(first.cost, currenciesOf(behavior)[0] ?? '');
  const costliest = first?.verdict === 'STANDS_OUT' && Number(cost?.amount) > 0 ? first : null;
  const others = habits.filter((habit) => habit !== costliest);
  return (
    <>
      {costliest ? <Costliest habit={costliest} /> : <NothingCostly habits={habits} />}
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
