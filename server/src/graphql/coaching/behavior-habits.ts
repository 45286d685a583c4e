import type { HabitFinding, HabitKind, HabitVerdict } from '../../domain/coaching/finding.ts';
import { DEFINITIONS, type Measure, type MeasureKind } from '../../domain/coaching/measures.ts';
import { builder } from '../builder.ts';
import { listingOf, pageArgs, pageOf } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { MoneyType } from '../money.ts';
import { TagEnum, TradeConnection } from '../trades/trade.ts';

const COVERAGE =
  'The share of the trades in question that had the prices and times to judge them in full; null with none.';
const COST =
  'What the trades behind it lost, net of fees, in each currency; negative where they made money. It is what happened, not what acting otherwise would have saved.';

const HabitKindEnum = describedEnum<HabitKind>('HabitKind', 'A habit that is looked for.', {
  REVENGE_TRADE: 'Entering sooner or larger after a loss.',
  PANIC_SELL: 'Selling into sharp falls.',
  FOMO_BUY: 'Buying after sharp rises.',
  DISPOSITION: 'Selling winners and keeping losers.',
});

const VerdictEnum = describedEnum<HabitVerdict>('HabitVerdict', 'What a record says of a habit.', {
  STANDS_OUT: "It exceeds the trader's own base rate by more than chance would.",
  ORDINARY: 'The record does not show it.',
  TOO_FEW: 'There are too few cases to tell.',
});

export const HabitType = builder.objectRef<HabitFinding>('Habit').implement({
  description: "One habit, tested against the trader's own base rate.",
  fields: (t) => ({
    kind: t.expose('kind', { type: HabitKindEnum, description: 'Which one.' }),
    verdict: t.expose('verdict', { type: VerdictEnum, description: 'Whether the trader has it.' }),
    finding: t.exposeString('finding', { description: 'One sentence, with its figures.' }),
    definition: t.exposeString('definition', { description: 'What the two rates are.' }),
    rate: t.exposeFloat('rate', { nullable: true, description: 'A fraction; null with no cases.' }),
    baseRate: t.exposeFloat('baseRate', {
      nullable: true,
      description: 'What `rate` would be without the habit; null with no cases.',
    }),
    count: t.exposeInt('count', {
      description: 'The decisions behind it. The fills of one order, or a scale-out, are one.',
    }),
    sampleSize: t.exposeInt('sampleSize', { description: 'The decisions that were judged.' }),
    coverage: t.exposeFloat('coverage', { nullable: true, description: COVERAGE }),
    cost: t.expose('cost', { type: [MoneyType], description: COST }),
    trades: t.field({
      type: TradeConnection,
      description:
        'The trades behind it, newest first. For DISPOSITION, the exits of losers that were held for longer than the median winner.',
      args: pageArgs,
      resolve: ({ trades }, args) => pageOf(listingOf(trades.toReversed()), args),
    }),
  }),
});

const MeasureKindEnum = describedEnum<MeasureKind>(
  'BehaviorMeasureKind',
  "A figure of a trader's profile.",
  DEFINITIONS,
);

const UnitEnum = describedEnum<Measure['unit']>('BehaviorMeasureUnit', "A measure's unit.", {
  FRACTION: '0.08 is 8 %.',
  DAYS: 'Of 24 hours; whole days between trades that have no time.',
});

export const MeasureType = builder.objectRef<Measure>('BehaviorMeasure').implement({
  description: "One figure of a trader's profile, with what it rests on.",
  fields: (t) => ({
    kind: t.expose('kind', { type: MeasureKindEnum, description: 'Which one.' }),
    definition: t.exposeString('definition', { description: 'In plain words.' }),
    value: t.exposeFloat('value', {
      nullable: true,
      description: 'Null with too few trades. A loss is positive.',
    }),
    unit: t.expose('unit', { type: UnitEnum, description: 'Of `value`.' }),
    amounts: t.expose('amounts', {
      type: [MoneyType],
      description: 'The average win or loss in each currency; empty for other measures.',
    }),
    tag: t.expose('tag', {
      type: TagEnum,
      nullable: true,
      description: 'The most common tag; null for other measures.',
    }),
    sampleSize: t.exposeInt('sampleSize', { description: 'The cases that it is taken over.' }),
    coverage: t.exposeFloat('coverage', { nullable: true, description: COVERAGE }),
    cost: t.expose('cost', { type: [MoneyType], description: COST }),
  }),
});
