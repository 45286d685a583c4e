import { dayFrom } from '../../db/columns.ts';
import type { EvidenceStrength, MoveCause } from '../../domain/moves/move.ts';
import { biggestFirst } from '../../domain/moves/story.ts';
import { roundPrice } from '../../domain/text/formats.ts';
import { findExample } from '../../services/moves/find-example.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { InstrumentObject } from '../market/instrument.ts';
import { MoneyType } from '../money.ts';
import { EngineEnum } from '../runs/engine.ts';
import { MoveStatisticsType } from './move-statistics.ts';

export const CauseEnum = describedEnum<MoveCause>(
  'MoveCause',
  'What best accounts for an unusual day.',
  {
    COMPANY_NEWS: 'An article about the company, or a dated earnings report.',
    MARKET: 'The benchmark accounts for the move.',
    UNEXPLAINED: 'Neither does. See `newsCovered` for how much that means.',
  },
);

export const StrengthEnum = describedEnum<EvidenceStrength>(
  'EvidenceStrength',
  "An article's score, in words.",
  {
    STRONG: 'From 0.6.',
    MODERATE: 'From 0.4.',
    WEAK: 'Below 0.4.',
  },
);

export const MoveType = builder.prismaNode('Move', {
  description:
    "One symbol's day, measured and, if unusual, explained. Shared by all users, and revised by each run on that day.",
  id: { field: 'id' },
  nullable: true,
  include: { instrument: true },
  fields: (t) => ({
    instrument: t.field({
      type: InstrumentObject,
      description: 'What moved.',
      resolve: (move) => move.instrument,
    }),
    statistics: t.field({
      type: MoveStatisticsType,
      description: "The day's figures.",
      resolve: (move) => ({ ...move, date: dayFrom(move.date), gapSince: dayFrom(move.gapSince) }),
    }),
    close: t.field({
      type: MoneyType,
      description: 'As it traded on that day, with later splits undone.',
      resolve: ({ close, instrument }) => ({
        amount: roundPrice(close.toNumber()).toFixed(),
        currency: instrument.currency,
      }),
    }),
    summary: t.exposeString('summary', {
      description: 'Why the day is or is not unusual, with its figures. Written by code.',
    }),
    source: t.exposeString('source', { description: 'Who supplied the prices.' }),
    fetchedAt: t.expose('fetchedAt', {
      type: 'DateTime',
      description: 'When the source gave them.',
    }),
    stale: t.exposeBoolean('stale', {
      description: 'The source failed, and the prices are the last that it gave.',
    }),
    cause: t.expose('cause', {
      type: CauseEnum,
      nullable: true,
      description: 'Null on an ordinary day, and until it has been sought.',
    }),
    explanation: t.exposeString('explanation', {
      nullable: true,
      description:
        'Two or three sentences. Null with `cause`, and when the model failed to write them.',
    }),
    engine: t.expose('engine', {
      type: EngineEnum,
      nullable: true,
      description: 'What wrote `explanation`, and null when that is.',
    }),
    strength: t.expose('strength', {
      type: StrengthEnum,
      nullable: true,
      description: 'Of the best article; null when there is none.',
    }),
    newsCovered: t.exposeBoolean('newsCovered', {
      nullable: true,
      description:
        'False when no source had any headline for those days, so that finding no cause means little. Null with `cause`.',
    }),
    newsSource: t.exposeString('newsSource', {
      nullable: true,
      description: 'Who supplied the headlines. Null with `cause`, and when that source failed.',
    }),
    earningsDate: t.expose('earningsDate', {
      type: 'Date',
      nullable: true,
      description: 'The earnings report that the day follows; null when there is none.',
    }),
    revision: t.exposeInt('revision', {
      description: 'From 1. It rises when the figures, the cause or the best article change.',
    }),
    revisedAt: t.expose('revisedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When `revision` last rose, in real time; null while it is as first found.',
    }),
    story: t.relation('story', {
      nullable: true,
      description:
        "On a day when the whole market moved, the benchmark's move, of whose story this one is a part.",
    }),
    movers: t.prismaField({
      type: ['Move'],
      description:
        'The moves in the story that this one leads, largest change first and indices last. Usually none.',
      async resolve(query, { id }, _args, { desk }) {
        const include = { ...query.include, instrument: true } as const;
        const movers = await desk.prisma.move.findUnique({ where: { id } }).movers({ include });
        return biggestFirst(movers ?? [], (mover) => mover);
      },
    }),
    evidence: t.relation('evidence', {
      description:
        'Articles that could have caused the move, best first. Later coverage is not among them.',
      query: { orderBy: { rank: 'asc' } },
    }),
    drafts: t.relation('drafts', {
      description: 'One for each persona and platform written so far.',
      query: { orderBy: { id: 'asc' } },
    }),
  }),
});

const ExampleType = builder
  .objectRef<NonNullable<Awaited<ReturnType<typeof findExample>>>>('MoveExample')
  .implement({
    description: 'A day to pass to `moveExplain`.',
    fields: (t) => ({
      instrument: t.expose('instrument', { type: InstrumentObject, description: 'What moved.' }),
      date: t.expose('date', { type: 'Date', description: 'The trading day.' }),
    }),
  });

builder.queryFields((t) => ({
  moveExample: t.field({
    type: ExampleType,
    nullable: true,
    description:
      'A recent unusual day that makes a good first run. It asks the market source. Null when that has no stock.',
    args: {
      simulated: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: 'Take it from the demo market.',
      }),
    },
    resolve: (_root, { simulated }, { desk }) => findExample(desk, simulated),
  }),
}));
