import { holdingsOf, type Holding } from '../../domain/trades/holdings.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';
import { loadRecord } from './load-record.ts';
import { loadRoundTrip, RoundTripType } from './round-trip.ts';

export const HoldingType = builder.objectRef<Holding>('Holding').implement({
  description: 'What imported or typed trades leave open. It is no part of a paper account.',
  fields: (t) => ({
    account: t.exposeString('account', { description: 'Where it is held.' }),
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'Null where there is only an `isin`.',
    }),
    isin: t.exposeString('isin', { nullable: true, description: 'Null where none was given.' }),
    name: t.exposeString('name', {
      nullable: true,
      description: 'As its file gives it; null with none.',
    }),
    quantity: t.expose('quantity', {
      type: 'Decimal',
      description: "On today's share basis. Negative for a short, as are the cost and the value.",
    }),
    cost: t.expose('cost', {
      type: MoneyType,
      description: 'What the shares cost in all, without fees.',
    }),
    openedOn: t.expose('openedOn', { type: 'Date', description: 'The day of its first trade.' }),
    price: t.field({
      type: MoneyType,
      nullable: true,
      description: 'The last that has been fetched; null with none.',
      resolve: ({ mark }) => mark?.price,
    }),
    priceDate: t.field({
      type: 'Date',
      nullable: true,
      description: 'The day of that price.',
      resolve: ({ mark }) => mark?.date,
    }),
    value: t.field({
      type: MoneyType,
      nullable: true,
      description: 'At that price.',
      resolve: ({ mark }) => mark?.value,
    }),
    pnl: t.field({
      type: MoneyType,
      nullable: true,
      description: 'The value less the cost.',
      resolve: ({ mark }) => mark?.pnl,
    }),
    roundTrip: t.field({
      type: RoundTripType,
      nullable: true,
      description: 'Its trades; null if the record has just changed.',
      resolve: ({ roundTripId }, _args, context) => loadRoundTrip(context, roundTripId),
    }),
  }),
});

builder.queryField('holdings', (t) =>
  t.field({
    type: [HoldingType],
    description: "The viewer's, oldest first.",
    resolve: async (_root, _args, context) => holdingsOf(await loadRecord(context)),
  }),
);
