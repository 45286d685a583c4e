import type { Candidate, ScorePart } from '../../domain/discovery/ranking.ts';
import { builder } from '../builder.ts';
import { MoneyType, usd } from '../money.ts';
import { FilterEnum, ScorePartKindEnum } from './discovery-enums.ts';

const ScorePartType = builder.objectRef<ScorePart>('DiscoveryScorePart').implement({
  description: "One part of a candidate's score.",
  fields: (t) => ({
    kind: t.expose('kind', { type: ScorePartKindEnum, description: 'What is measured.' }),
    value: t.exposeFloat('value', { description: 'In the unit that `kind` names.' }),
    points: t.exposeFloat('points', {
      description:
        '`maxPoints` times the share of the other candidates whose value is lower. A tie counts half, and a lone candidate gets half.',
    }),
    maxPoints: t.exposeFloat('maxPoints', { description: 'What the best value earns.' }),
  }),
});

export const CandidateType = builder.objectRef<Candidate>('DiscoveryCandidate').implement({
  description: 'A company that no filter left out.',
  fields: (t) => {
    const amount = (name: 'marketValue' | 'annualRevenue' | 'dailyTradedValue', what: string) =>
      t.field({
        type: MoneyType,
        nullable: true,
        description: `${what} Null where the source has no such figure in USD.`,
        resolve: (candidate) => usd(candidate[name]?.toFixed(0) ?? null),
      });
    return {
      rank: t.exposeInt('rank', { description: 'From 1, the best.' }),
      symbol: t.exposeString('symbol', { description: 'As `analysisStart` takes it.' }),
      name: t.exposeString('name', { description: "The company's name." }),
      sector: t.exposeString('sector', { nullable: true, description: 'Null when unknown.' }),
      score: t.exposeFloat('score', {
        description:
          "The sum of the parts' points, from 0 to 100. It compares the candidates with each other, and is no forecast.",
      }),
      parts: t.expose('parts', { type: [ScorePartType], description: 'One of each kind.' }),
      close: t.field({
        type: MoneyType,
        description: 'The last finished close, as it traded.',
        resolve: ({ close }) => usd(String(close)),
      }),
      closedOn: t.expose('closedOn', { type: 'Date', description: 'The day of `close`.' }),
      threeMonthReturn: t.exposeFloat('threeMonthReturn', {
        description: 'Over the 91 days that end 30 days before `closedOn`, as a fraction.',
      }),
      sixMonthReturn: t.exposeFloat('sixMonthReturn', {
        description: 'Over the 182 days that end 30 days before `closedOn`, as a fraction.',
      }),
      volatility: t.exposeFloat('volatility', {
        description: "Of the last 182 days' daily returns, annualised, as a fraction.",
      }),
      marketValue: amount('marketValue', 'Of all its shares.'),
      annualRevenue: amount('annualRevenue', 'The trailing year, or four times the last quarter.'),
      dailyTradedValue: amount('dailyTradedValue', 'The median over the last 91 days.'),
      revenueGrowth: t.exposeFloat('revenueGrowth', {
        nullable: true,
        description: 'Against a year before, as a fraction. Null when unknown.',
      }),
      uncheckedFilters: t.expose('unchecked', {
        type: [FilterEnum],
        description: 'The filters that had no data to judge it by.',
      }),
    };
  },
});
