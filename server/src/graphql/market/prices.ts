import { responsePathAsArray } from 'graphql';
import type { Instrument } from '../../domain/market/instrument.ts';
import { isStale } from '../../domain/market/stale-quote.ts';
import type { Bar, Quote } from '../../domain/market/price-history.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import { roundPrice } from '../../domain/text/formats.ts';
import { readBars } from '../../services/market/read-prices.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';
import { marketFor } from './market-for.ts';
import { InstrumentObject, rangeArgs } from './instrument.ts';

const BarType = builder.objectRef<Bar>('Bar').implement({
  description: "One trading day, in the instrument's currency.",
  fields: (t) => ({
    date: t.expose('date', { type: 'Date', description: 'The trading day.' }),
    open: t.exposeFloat('open', { description: 'The first price.' }),
    high: t.exposeFloat('high', { description: 'The highest price.' }),
    low: t.exposeFloat('low', { description: 'The lowest price.' }),
    close: t.exposeFloat('close', { description: 'The last price, not adjusted for dividends.' }),
    volume: t.exposeFloat('volume', {
      nullable: true,
      description: 'Shares traded; null where the source gives none.',
    }),
    unfinished: t.exposeBoolean('unfinished', { description: 'The session was still open.' }),
  }),
});

const PriceSeriesType = builder.objectRef<Sourced<Bar[]>>('PriceSeries').implement({
  description: 'Daily bars, with where they came from.',
  fields: (t) => ({
    bars: t.expose('value', { type: [BarType], description: 'Oldest first.' }),
    source: t.exposeString('source', { description: 'Who supplied them.' }),
    fetchedAt: t.expose('fetchedAt', {
      type: 'DateTime',
      description: 'When the source gave them.',
    }),
    stale: t.exposeBoolean('fallback', {
      description: 'The source failed, and these are the last that it gave.',
    }),
  }),
});

const QuoteType = builder
  .objectRef<Sourced<Quote> & { instrument: Instrument }>('Quote')
  .implement({
    description: 'The latest price.',
    fields: (t) => ({
      price: t.field({
        type: MoneyType,
        description: 'As traded.',
        resolve: ({ value, instrument: { currency } }) => ({
          amount: roundPrice(value.price).toFixed(),
          currency,
        }),
      }),
      change: t.float({
        nullable: true,
        description: 'Since the close before, as a fraction; null when that is unknown.',
        resolve: ({ value }) =>
          value.previousClose ? value.price / value.previousClose - 1 : null,
      }),
      at: t.field({
        type: 'DateTime',
        description: 'When it traded.',
        resolve: ({ value }) => value.at,
      }),
      source: t.exposeString('source', { description: 'Who supplied it.' }),
      stale: t.boolean({
        description:
          'The source failed, the price is an end-of-day one that a session has overtaken, or it is older than any ordinary closure explains.',
        resolve: ({ value, fallback, instrument }, _args, { desk }) =>
          fallback || isStale(value, instrument, desk.clock.now()),
      }),
    }),
  });

builder.objectFields(InstrumentObject, (t) => ({
  prices: t.field({
    type: PriceSeriesType,
    description: 'The bars in the range, ends included, with no jump at a split.',
    args: {
      ...rangeArgs,
      basis: t.arg({
        type: 'Date',
        description: 'The day whose prices appear as they traded. Default: the last bar.',
      }),
    },
    resolve: (instrument, { from, to, basis }, { desk }) =>
      readBars(marketFor(desk, instrument), instrument.symbol, { from, to }, basis ?? null),
  }),
  quote: t.field({
    type: QuoteType,
    nullable: true,
    description: 'Null when the source has no price. On daily files it is the last close.',
    async resolve(instrument, _args, { desk }, { path }) {
      // A list, such as the watchlist, could spend a day's quota at one look.
      const background = responsePathAsArray(path).some((step) => typeof step === 'number');
      const { value, ...origin } = await marketFor(desk, instrument).quote(instrument, {
        background,
      });
      return value && { ...origin, value, instrument };
    },
  }),
}));
