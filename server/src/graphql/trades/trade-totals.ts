import { groupTrades, type TradeKey, type TradeMeasure } from '../../domain/totals/trade-groups.ts';
import { findTrades } from '../../domain/trades/journal.ts';
import { paced } from '../../ports/pace.ts';
import { builder } from '../builder.ts';
import { listingOf, pageOf } from '../connections.ts';
import { periodKeys, totalsOf } from '../lists/totals.ts';
import { MoneyType } from '../money.ts';
import { filterOf, TradeFilterInput } from './journal.ts';
import { loadRecord } from './load-record.ts';
import { SideEnum, SourceEnum, TagEnum } from './trade.ts';

const totals = totalsOf<TradeKey, TradeMeasure>({
  noun: 'Trade',
  description: 'Trades in one currency that have some keys in common.',
  keys: {
    currency: ['String', 'The currency of the prices, since currencies are never added up.'],
    symbol: ['String', 'The symbol, or else the ISIN.'],
    account: ['String', 'The account, but for paper trades.'],
    source: [SourceEnum, 'Where they came from.'],
    side: [SideEnum, 'The side.'],
    tag: [TagEnum, 'The tag, if they have one.'],
    ...periodKeys('of `tradeDate`'),
  },
  always: ['currency'],
  measures: {
    count: ['count', 'How many trades.'],
    value: ['money', 'The sum of price times quantity, over buys and sells alike.'],
    meanValue: ['money', '`value` for one trade.'],
    closedCount: ['count', 'How many closed shares, and so have a result.'],
    winRate: ['number', 'The fraction of those whose result is above zero. Null with none.'],
    pnl: ['money', 'The sum of their results, net of fees. Null with none.'],
    meanPnl: ['money', '`pnl` over `closedCount`. Null with `pnl`.'],
  },
});

builder.objectField(totals.type, 'fees', (t) =>
  t.field({
    type: [MoneyType],
    description: 'One sum for each currency in which they were charged.',
    resolve: ({ fees = [] }) => fees,
  }),
);

builder.queryField('tradeTotals', (t) =>
  t.field({
    type: totals.connection,
    description:
      'Counts, values and results of `trades`. A sort by money goes by the amount, whatever its currency.',
    args: {
      symbol: t.arg.string({ description: 'A symbol or an ISIN. Default: every one.' }),
      filter: t.arg({ type: TradeFilterInput, description: 'Default: none.' }),
      ...totals.args,
    },
    // Results and tags are worked out from the whole record and never stored, so SQL cannot add them up.
    async resolve(_root, args, context) {
      const record = await loadRecord(context);
      const trades = findTrades(record, filterOf(args), { sort: 'DATE', direction: 'ASC' });
      const grouping = totals.groupingOf(args);
      const order = [...grouping.by, grouping.sort, grouping.direction].join();
      return pageOf(listingOf(await paced(groupTrades(trades, grouping)), order), args);
    },
  }),
);
