import type { Behavior } from '../../domain/coaching/behavior.ts';
import type { Profile } from '../../domain/coaching/profile.ts';
import {
  resultsByDay,
  resultsByHour,
  resultsByTag,
  resultsByWeekday,
} from '../../domain/coaching/results.ts';
import { paced } from '../../ports/pace.ts';
import { timeZoneOf } from '../../services/users/preferences.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';
import { TagEnum } from '../trades/trade.ts';
import { HabitType, MeasureType } from './behavior-habits.ts';
import {
  DayResultsType,
  HourResultsType,
  TagResultsType,
  WeekdayResultsType,
} from './behavior-results.ts';

type Rate = Exclude<keyof Behavior, 'realizedPnl' | 'tradeCount' | 'closedCount'>;

export const BehaviorType = builder.objectRef<Profile>('Behavior').implement({
  description:
    "A trader's record in figures. Demo symbols count only for a trader who has no others. A rate or threshold is a fraction, and null with too few trades.",
  fields: (t) => {
    const rate = (name: Rate, description: string) =>
      t.exposeFloat(name, { nullable: true, description });
    return {
      tradeCount: t.exposeInt('tradeCount', { description: 'The trades behind these figures.' }),
      closedCount: t.exposeInt('closedCount', {
        description: 'Those of them that closed shares, and so have a result.',
      }),
      realizedPnl: t.expose('realizedPnl', {
        type: [MoneyType],
        description: 'Net of fees; one amount for each currency.',
      }),
      winRate: rate(
        'winRate',
        'The share of exits that made money. The fills of one order, or a scale-out, are one exit.',
      ),
      revengeTradeProbability: rate(
        'revengeTradeProbability',
        'Of the losses that an entry followed, the share where that was a revenge trade.',
      ),
      panicSellThreshold: rate(
        'panicSellThreshold',
        'The median loss of the panic sells, as a positive fraction of cost.',
      ),
      averageLossAfterNews: rate(
        'averageLossAfterNews',
        'The mean loss of those taken on news, as a positive fraction of cost.',
      ),
      drawdownThreshold: rate(
        'drawdownThreshold',
        'The deepest loss that the trader has taken, as a positive fraction of cost.',
      ),
      mostCommonTag: t.expose('mostCommonTag', {
        type: TagEnum,
        nullable: true,
        description: 'Null with too few tagged trades.',
      }),
      measures: t.expose('measures', {
        type: [MeasureType],
        description: 'One of each kind, with its definition, sample size, coverage and cost.',
      }),
      habits: t.expose('habits', {
        type: [HabitType],
        description:
          'One of each kind: those that stand out first, then by cost in the currency of most trades.',
      }),
      resultsByTag: t.field({
        type: [TagResultsType],
        description: 'For the tags that occur. Shares count under the tags of both their trades.',
        resolve: (profile) => paced(resultsByTag(profile)),
      }),
      resultsByHour: t.field({
        type: [HourResultsType],
        description:
          'For the hours that occur, in `preferences.timeZone`. Trades with no time are left out.',
        async resolve(profile, _args, { desk, viewer }) {
          const user = await desk.prisma.user.findUniqueOrThrow({ where: { id: viewer.id } });
          return paced(resultsByHour(profile, timeZoneOf(user)));
        },
      }),
      resultsByWeekday: t.field({
        type: [WeekdayResultsType],
        description: 'For the weekdays that occur, from Monday.',
        resolve: (profile) => paced(resultsByWeekday(profile)),
      }),
      resultsByDay: t.field({
        type: [DayResultsType],
        description: 'For the days on which shares were closed, oldest first.',
        args: {
          from: t.arg({ type: 'Date', description: 'The first day. Default: no limit.' }),
          to: t.arg({ type: 'Date', description: 'The last day. Default: no limit.' }),
        },
        resolve: (profile, range) => paced(resultsByDay(profile, range)),
      }),
    };
  },
});
