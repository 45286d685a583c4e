import { NAMED_MOVERS } from '../../domain/moves/story.ts';
import type { Headline, Section } from '../../domain/newsletter/card.ts';
import { CHART_DAYS } from '../../domain/newsletter/chart.ts';
import type { PositionEffect } from '../../domain/newsletter/stakes.ts';
import { mondayOf } from '../../domain/time/day.ts';
import { readChart } from '../../services/newsletter/read-chart.ts';
import type { Card } from '../../services/newsletter/read-newsletter.ts';
import { builder } from '../builder.ts';
import { CoachingType } from '../coaching/coaching.ts';
import { DraftType } from '../drafts/draft.ts';
import { describedEnum } from '../enums.ts';
import { MoneyType } from '../money.ts';
import { MoveType } from '../moves/move.ts';

export const SectionEnum = describedEnum<Section>(
  'NewsletterSection',
  'What a card is to the viewer.',
  {
    HOLDINGS: 'They held one of its symbols on its day, or hold one now.',
    WATCHLIST: 'They watch one of its symbols.',
    OTHER: 'Neither.',
  },
);

const HeadlineType = builder.objectRef<Headline>('NewsletterHeadline').implement({
  description: "An article's where company news is the cause, and otherwise written by code.",
  fields: (t) => ({
    text: t.exposeString('text', { description: "It can be a publisher's, so show it as text." }),
    publisher: t.exposeString('publisher', {
      nullable: true,
      description: 'Null unless an article names one.',
    }),
    url: t.exposeString('url', {
      nullable: true,
      description: "The article's http or https address; null where there is none.",
    }),
  }),
});

const EffectType = builder.objectRef<PositionEffect>('PositionEffect').implement({
  description: "What one day did to one of the viewer's positions, in one account.",
  fields: (t) => ({
    symbol: t.exposeString('symbol', { description: 'What was held.' }),
    account: t.exposeString('account', {
      nullable: true,
      description: 'The account of imported or typed trades; null for the paper account.',
    }),
    sharesBefore: t.expose('sharesBefore', {
      type: 'Decimal',
      description: "Held at the close before, on the day's share basis. Negative for a short.",
    }),
    sharesAfter: t.expose('sharesAfter', {
      type: 'Decimal',
      description: "Held at the day's end. Negative for a short.",
    }),
    traded: t.exposeBoolean('traded', { description: 'It was traded during the move.' }),
    change: t.exposeFloat('change', {
      nullable: true,
      description: "The symbol's change, as a fraction; null with no prices for the day.",
    }),
    effect: t.expose('effect', {
      type: MoneyType,
      nullable: true,
      description:
        "The gain before fees, from the close before or from each of the day's trades. Null without prices in the currency of its trades.",
    }),
  }),
});

const CardCoachingType = builder
  .objectRef<Card['coachings'][number]>('NewsletterCoaching')
  .implement({
    description: "The viewer's latest coaching on one of a card's moves.",
    fields: (t) => ({
      symbol: t.exposeString('symbol', { description: 'Whose move it is about.' }),
      coaching: t.expose('coaching', { type: CoachingType, description: 'What the coach said.' }),
    }),
  });

export const EntryType = builder.objectRef<Card>('NewsletterEntry').implement({
  description:
    "One card of the viewer's newsletter: an unusual move, or a day when the whole market moved.",
  fields: (t) => ({
    move: t.expose('row', { type: MoveType, description: "For a market day, the benchmark's." }),
    section: t.expose('section', { type: SectionEnum, description: 'Its place within its week.' }),
    week: t.field({
      type: 'Date',
      description: 'The Monday of its week.',
      resolve: ({ date }) => mondayOf(date),
    }),
    unread: t.exposeBoolean('unread', {
      description: 'It was never marked as read, or has since been revised or gained a take.',
    }),
    headline: t.expose('headline', { type: HeadlineType, description: 'The move in one line.' }),
    summary: t.exposeString('summary', {
      description: "The move's `explanation` or, while it has none, its `summary`.",
    }),
    closes: t.floatList({
      description: `Up to ${CHART_DAYS} closes that end on its day, on that day's share basis. Empty when the source has none, fails or is slow.`,
      resolve: (card, _args, { desk }) => readChart(desk.market, card),
    }),
    movers: t.expose('movers', {
      type: [MoveType],
      description: `A market day's ${NAMED_MOVERS} biggest, largest first; otherwise empty.`,
    }),
    moverCount: t.exposeInt('moverCount', { description: 'How many moves joined the market day.' }),
    takes: t.expose('takes', {
      type: [DraftType],
      description: 'The approved drafts of its moves, and no others.',
    }),
    positions: t.expose('positions', {
      type: [EffectType],
      description:
        'Those held on its day, by symbol and with the paper account first. A market day has every one in that market without a card of its own.',
    }),
    coachings: t.expose('coachings', {
      type: [CardCoachingType],
      description: "The viewer's own, and nobody else's.",
    }),
  }),
});
