import { readIsinListings } from '../../db/trades/isin-listings.ts';
import type { IsinListing } from '../../domain/trades/isin-listings.ts';
import { setSymbol } from '../../services/trades/edit-trades.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';

const SecurityType = builder.objectRef<IsinListing>('SecurityWithoutSymbol').implement({
  description: 'Trades in one currency that have only an ISIN, and so get no prices.',
  fields: (t) => ({
    isin: t.exposeString('isin', { description: 'As the trades give it.' }),
    currency: t.exposeString('currency', { description: 'Of their prices.' }),
    name: t.exposeString('name', {
      nullable: true,
      description: "The security's, as a file gives it; null with none.",
    }),
    tradeCount: t.exposeInt('tradeCount', { description: 'How many they are.' }),
  }),
});

builder.queryField('securitiesWithoutSymbol', (t) =>
  t.field({
    type: [SecurityType],
    description: "The viewer's, last traded first. `tradesSymbolSet` gives one its symbol.",
    resolve: async (_root, _args, { desk, viewer }) =>
      (await readIsinListings(desk.prisma, viewer.id))
        .filter(({ symbol }) => symbol === null)
        .toReversed(),
  }),
);

const Input = builder.inputType('TradesSymbolSetInput', {
  description: 'The symbol of an ISIN.',
  fields: (t) => ({
    isin: t.string({ required: true, description: "Of some of the viewer's trades." }),
    symbol: t.string({ required: true, description: 'That of the listing, such as SAP.DE.' }),
    currency: t.string({
      description:
        'Only the trades in this currency, for a security with several listings. Default: all.',
    }),
  }),
});

const ChangeType = builder
  .objectRef<{ symbol: string; tradeCount: number }>('TradesSymbolChange')
  .implement({
    description: 'The trades of an ISIN have their symbol.',
    fields: (t) => ({
      symbol: t.exposeString('symbol', { description: 'As the trades now spell it.' }),
      tradeCount: t.exposeInt('tradeCount', { description: 'How many they are.' }),
    }),
  });

const Result = resultUnion(
  'TradesSymbolChangeResult',
  ChangeType,
  'The change, or why nothing changed.',
);

builder.mutationField('tradesSymbolSet', (t) =>
  t.field({
    type: Result,
    description:
      'Gives every trade of an ISIN a symbol, in place of any that it had. Trades that are added later with only that ISIN, in the same currency, get it too.',
    args: {
      input: t.arg({ type: Input, required: true, description: 'The ISIN and its symbol.' }),
    },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => setSymbol(desk, viewer.id, input)),
  }),
);
