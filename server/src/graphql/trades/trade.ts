import { moneyFrom } from '../../db/columns.ts';
import { accountsInView } from '../../db/orders/order-rows.ts';
import type { EmotionalTag, Side } from '../../domain/trades/trade.ts';
import type { PageRequest } from '../../ports/run-reader.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { symbolFilter } from '../market/symbol-filter.ts';
import { MoneyType } from '../money.ts';

export const SideEnum = describedEnum<Side>('Side', 'The direction of a trade.', {
  BUY: 'Adds shares.',
  SELL: 'Gives up shares.',
});

const TagEnum = describedEnum<EmotionalTag>('EmotionalTag', 'The habit that a trade shows.', {
  REVENGE_TRADE: 'Made soon after a loss, to win it back.',
  PANIC_SELL: 'Sold into a sharp fall.',
  FOMO_BUY: 'Bought after a sharp rise, for fear of missing out.',
  DISCIPLINED: 'None of those.',
});

export const TradeType = builder.prismaNode('Trade', {
  description: 'One execution, with its terms as traded. Private to its owner.',
  id: { resolve: (trade) => trade.id },
  nullable: true,
  findUnique: (id, { viewer }) => ({ id, ownerId: viewer.id }),
  fields: (t) => ({
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'Null where the record names no symbol.',
    }),
    side: t.expose('side', { type: SideEnum, description: 'Its direction.' }),
    quantity: t.expose('quantity', { type: 'Decimal', description: 'Shares; always positive.' }),
    price: t.field({
      type: MoneyType,
      description: 'For one share.',
      resolve: (trade) => moneyFrom(trade.price, trade.currency),
    }),
    tradeDate: t.expose('tradeDate', { type: 'Date', description: 'The trading day.' }),
    executedAt: t.expose('executedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null where the record gives no time of day.',
    }),
    entryPrice: t.field({
      type: MoneyType,
      nullable: true,
      description: 'The average cost of the shares that it closes; null if it closes none.',
      resolve: (trade) => moneyFrom(trade.entryPrice, trade.currency),
    }),
    pnl: t.field({
      type: MoneyType,
      nullable: true,
      description: 'The result net of fees; null if it closes no shares.',
      resolve: (trade) => moneyFrom(trade.pnl, trade.currency),
    }),
    emotionalTag: t.expose('emotionalTag', {
      type: TagEnum,
      nullable: true,
      description: 'Null where nothing suggests one.',
    }),
    newsContext: t.exposeString('newsContext', {
      nullable: true,
      description: 'The headline of the time; null if there was none.',
    }),
  }),
});

const TradeConnection = connectionOf(TradeType);

builder.queryField('trades', (t) =>
  t.field({
    type: TradeConnection,
    description: "The viewer's trades, by trading day.",
    args: { ...pageArgs, symbol: t.arg.string({ description: 'Default: every symbol.' }) },
    resolve(_root, args, { desk: { prisma, practice }, viewer }) {
      const where = {
        ownerId: viewer.id,
        symbol: symbolFilter(args.symbol),
        OR: [{ orderId: null }, { order: { account: accountsInView(practice?.id) } }],
      };
      const page = ({ after, limit }: PageRequest) =>
        prisma.trade.findMany({
          where,
          orderBy: [{ tradeDate: 'desc' }, { id: 'desc' }],
          take: limit,
          ...(after !== null && { cursor: { id: after, ownerId: viewer.id }, skip: 1 }),
        });
      return pageOf({ page, count: () => prisma.trade.count({ where }) }, args);
    },
  }),
);
