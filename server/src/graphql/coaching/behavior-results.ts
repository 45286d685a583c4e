import type { Results } from '../../domain/coaching/results.ts';
import type { Day } from '../../domain/time/day.ts';
import type { EmotionalTag } from '../../domain/trades/trade.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';
import { TagEnum } from '../trades/trade.ts';

const ResultsInterface = builder.interfaceRef<Results<unknown>>('TradeResults').implement({
  description: 'What came of the closed shares that have something in common.',
  fields: (t) => ({
    count: t.exposeInt('count', { description: 'The exits that closed them.' }),
    winRate: t.exposeFloat('winRate', {
      description: 'The share of those that made money on them.',
    }),
    pnl: t.expose('pnl', {
      type: [MoneyType],
      description: 'Net of fees; one amount for each currency.',
    }),
  }),
});

export const TagResultsType = builder
  .objectRef<Results<EmotionalTag | null>>('TagResults')
  .implement({
    description: 'Of the shares that a trade with one tag opened or closed.',
    interfaces: [ResultsInterface],
    fields: (t) => ({
      tag: t.expose('key', {
        type: TagEnum,
        nullable: true,
        description: 'Null for shares with no tag at either end.',
      }),
    }),
  });

export const HourResultsType = builder.objectRef<Results<number>>('HourResults').implement({
  description: 'Of the shares opened in one hour of the day.',
  interfaces: [ResultsInterface],
  fields: (t) => ({ hour: t.exposeInt('key', { description: 'From 0 to 23.' }) }),
});

export const WeekdayResultsType = builder.objectRef<Results<number>>('WeekdayResults').implement({
  description: 'Of the shares opened on one day of the week.',
  interfaces: [ResultsInterface],
  fields: (t) => ({ weekday: t.exposeInt('key', { description: 'From 1 for Monday to 7.' }) }),
});

export const DayResultsType = builder.objectRef<Results<Day>>('DayResults').implement({
  description: 'Of the shares closed on one day.',
  interfaces: [ResultsInterface],
  fields: (t) => ({ date: t.expose('key', { type: 'Date', description: 'The trading day.' }) }),
});
