import {
  accountsOf,
  findRoundTrips,
  findTrades,
  type JournalFilter,
  type JournalOrder,
  type TradeOutcome,
  type TradeSort,
} from '../../domain/trades/journal.ts';
import { builder } from '../builder.ts';
import { connectionOf, listingOf, pageArgs, pageOf, SortDirectionEnum } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { keyOf } from '../global-id.ts';
import { symbolFilter } from '../market/symbol-filter.ts';
import { loadRecord } from './load-record.ts';
import { RoundTripType } from './round-trip.ts';
import { SideEnum, SourceEnum, TagEnum, TradeConnection } from './trade.ts';

const OutcomeEnum = describedEnum<TradeOutcome>(
  'TradeOutcome',
  'What came of a trade or a round trip.',
  {
    WIN: 'A result above zero.',
    LOSS: 'A result below zero.',
    OPEN: 'Its position is still open.',
    UNKNOWN: 'It sells shares whose purchase is not on record.',
  },
);

const OrderEnum = describedEnum<TradeSort>(
  'TradeSort',
  'The order of a list of trades or round trips.',
  {
    DATE: 'By time; a round trip by its opening.',
    RESULT: 'By the amount, whatever its currency. Those with none come last.',
  },
);

export const TradeFilterInput = builder.inputType('TradeFilter', {
  description:
    'All that is given must match. A round trip matches where one of its trades does, and by its own outcome.',
  fields: (t) => ({
    account: t.string({ description: 'One of `tradeAccounts`.' }),
    source: t.field({ type: SourceEnum, description: 'Where it came from.' }),
    importId: t.id({ description: 'The import that holds it.' }),
    side: t.field({ type: SideEnum, description: 'Its direction.' }),
    tag: t.field({ type: TagEnum, description: 'Its tag.' }),
    outcome: t.field({ type: OutcomeEnum, description: 'What came of it.' }),
    from: t.field({ type: 'Date', description: 'The first trading day.' }),
    to: t.field({ type: 'Date', description: 'The last trading day.' }),
    text: t.string({
      description: 'A part of its symbol, ISIN, name or note, in any letter case.',
    }),
  }),
});

const journalArgs = builder.args((t) => ({
  symbol: t.string({ description: 'A symbol or an ISIN. Default: every one.' }),
  filter: t.field({ type: TradeFilterInput, description: 'Default: none.' }),
  sort: t.field({
    type: OrderEnum,
    required: true,
    defaultValue: 'DATE',
    description: 'What to order by.',
  }),
  direction: t.field({
    type: SortDirectionEnum,
    required: true,
    defaultValue: 'DESC',
    description: 'Of `sort`.',
  }),
}));

export function filterOf({
  symbol,
  filter,
}: {
  symbol?: string | null;
  filter?: JournalFilter | null;
}): JournalFilter {
  const importId = filter?.importId && keyOf('TradeImport', filter.importId);
  return { ...filter, importId, symbol: symbolFilter(symbol) };
}

const orderName = ({ sort, direction }: JournalOrder) =>
  sort === 'DATE' && direction === 'DESC' ? undefined : `${sort} ${direction}`;

const RoundTripConnection = connectionOf(RoundTripType);

builder.queryFields((t) => ({
  trades: t.field({
    type: TradeConnection,
    description: "The viewer's trades: imported, typed and paper.",
    args: { ...pageArgs, ...journalArgs },
    resolve: async (_root, args, context) =>
      pageOf(
        listingOf(findTrades(await loadRecord(context), filterOf(args), args), orderName(args)),
        args,
      ),
  }),
  roundTrips: t.field({
    type: RoundTripConnection,
    description: "The viewer's positions, closed and open.",
    args: { ...pageArgs, ...journalArgs },
    resolve: async (_root, args, context) =>
      pageOf(
        listingOf(findRoundTrips(await loadRecord(context), filterOf(args), args), orderName(args)),
        args,
      ),
  }),
  tradeAccounts: t.stringList({
    description: "The accounts of the viewer's imported and typed trades, in alphabetical order.",
    resolve: async (_root, _args, context) => accountsOf(await loadRecord(context)),
  }),
}));
