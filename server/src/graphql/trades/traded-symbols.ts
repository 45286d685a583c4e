import type { TradedSymbol } from '../../db/generated/prisma/client.ts';
import { builder } from '../builder.ts';

type Row = Pick<TradedSymbol, 'symbol' | 'askedAt' | 'problem'>;

const TradedSymbolType = builder.objectRef<Row>('TradedSymbol').implement({
  description:
    'A symbol of the record, whose prices, splits and headlines are fetched in the background.',
  fields: (t) => ({
    symbol: t.exposeString('symbol', { description: 'As the trades spell it.' }),
    askedAt: t.expose('askedAt', {
      type: 'DateTime',
      nullable: true,
      description:
        'When its source was last asked, in real time; null while it waits for its first turn.',
    }),
    problem: t.exposeString('problem', {
      nullable: true,
      description: 'Why that gave nothing; null if it worked.',
    }),
  }),
});

builder.queryField('tradedSymbols', (t) =>
  t.field({
    type: [TradedSymbolType],
    description: "The viewer's, in alphabetical order.",
    resolve: (_root, _args, { desk, viewer }) =>
      desk.prisma.tradedSymbol.findMany({
        where: { ownerId: viewer.id },
        select: { symbol: true, askedAt: true, problem: true },
        orderBy: { symbol: 'asc' },
      }),
  }),
);
