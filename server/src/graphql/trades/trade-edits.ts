import { InvalidInputError, NotFoundError } from '../../domain/failures/refusals.ts';
import { symbolIn } from '../../domain/market/symbols.ts';
import { quotingUnitOf } from '../../domain/money/minor-units.ts';
import { MAX_NOTE_CHARACTERS } from '../../domain/trades/checked-trade.ts';
import { timeAfterCorrection } from '../../domain/trades/moved-time.ts';
import type { Execution } from '../../domain/trades/trade.ts';
import {
  addTrade,
  deleteTrade,
  updateTrade,
  type TradeEdit,
} from '../../services/trades/edit-trades.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { ERROR_TYPES, orRefusal } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { loadTrades } from './load-record.ts';
import { SideEnum, TagEnum, TradeType } from './trade.ts';

const TYPED_ACCOUNT = 'Typed in';
const NOTE = `At most ${MAX_NOTE_CHARACTERS} characters.`;
const SHORT =
  'For a sell beyond the holding: true if it is a short sale, false if its purchase is older than the record. For a buy: true if it covers a short, however old.';

const AddInput = builder.inputType('TradeAddInput', {
  description: 'A trade that was made elsewhere, with its terms as traded.',
  fields: (t) => ({
    account: t.string({
      required: true,
      defaultValue: TYPED_ACCOUNT,
      description: 'Trades match only within one.',
    }),
    symbol: t.string({ description: 'Give this, `isin` or both.' }),
    isin: t.string({ description: 'Default: none.' }),
    side: t.field({ type: SideEnum, required: true, description: 'Its direction.' }),
    short: t.boolean({
      description: `${SHORT} Default: a short if the day's buys cover it exactly.`,
    }),
    quantity: t.field({ type: 'Decimal', required: true, description: 'Shares; above zero.' }),
    price: t.field({ type: 'Decimal', required: true, description: 'For one share.' }),
    currency: t.string({
      required: true,
      defaultValue: 'USD',
      description: 'Of the price. GBX is pence.',
    }),
    fee: t.field({ type: 'Decimal', description: 'Default: none.' }),
    feeCurrency: t.string({ description: "Default: the price's, in major units." }),
    tradeDate: t.field({ type: 'Date', required: true, description: 'The trading day.' }),
    executedAt: t.field({ type: 'DateTime', description: 'Default: no time of day.' }),
    note: t.string({ description: NOTE }),
  }),
});

const UpdateInput = builder.inputType('TradeUpdateInput', {
  description: 'Corrections to a trade. What is left out stays; null clears what can be empty.',
  fields: (t) => ({
    id: t.id({ required: true, description: "One of the viewer's trades." }),
    account: t.string({ description: 'Moves it to that account.' }),
    symbol: t.string({ description: 'It needs this or `isin`.' }),
    isin: t.string({ description: 'Another symbol clears it, unless it is given too.' }),
    side: t.field({ type: SideEnum, description: 'Its direction.' }),
    short: t.boolean({ description: `${SHORT} Null leaves that to the record.` }),
    quantity: t.field({ type: 'Decimal', description: 'Shares; above zero.' }),
    price: t.field({ type: 'Decimal', description: 'For one share.' }),
    currency: t.string({ description: 'Of the price.' }),
    fee: t.field({ type: 'Decimal', description: 'All of its charges.' }),
    feeCurrency: t.string({ description: 'Of the fee.' }),
    tradeDate: t.field({
      type: 'Date',
      description:
        "The trading day. Without `executedAt`, the time moves with it, and stays the same on the viewer's clock.",
    }),
    executedAt: t.field({
      type: 'DateTime',
      description: 'Its time, which must be on the trading day in some time zone.',
    }),
    note: t.string({ description: NOTE }),
    emotionalTag: t.field({
      type: TagEnum,
      description: "Overrules the rules' tag; null says that it has none.",
    }),
    restoreTag: t.boolean({ description: "True: go back to the rules' tag." }),
  }),
});

const DeleteInput = builder.inputType('TradeDeleteInput', {
  description: 'Which trade to delete.',
  fields: (t) => ({
    id: t.id({ required: true, description: "One of the viewer's imported or typed trades." }),
  }),
});

const TradeResult = builder.unionType('TradeResult', {
  description: 'The trade, or why nothing changed.',
  types: [TradeType, ...ERROR_TYPES],
  resolveType: (result) => ('typename' in result ? result.typename : 'Trade'),
});

const DeletionType = builder.objectRef<{ tradeId: string }>('TradeDeletion').implement({
  description: 'A trade is gone.',
  fields: (t) => ({ tradeId: t.exposeID('tradeId', { description: 'The id that it had.' }) }),
});

const DeletionResult = builder.unionType('TradeDeletionResult', {
  description: 'The deletion, or why nothing changed.',
  types: [DeletionType, ...ERROR_TYPES],
  resolveType: (result) => ('typename' in result ? result.typename : 'TradeDeletion'),
});

type Changes = Omit<
  typeof UpdateInput.$inferInput,
  'id' | 'account' | 'note' | 'emotionalTag' | 'restoreTag'
>;

const orKept = <Value>(given: Value | undefined, present: Value) =>
  given === undefined ? present : given;

function changed(present: Execution, given: Changes): Execution {
  const currency = given.currency ?? present.price.currency;
  const side = given.side ?? present.side;
  // The old ISIN would keep the trade in its old position.
  const renamed =
    !!given.symbol && present.symbol !== null && symbolIn(given.symbol) !== present.symbol;
  const fee = orKept(given.fee, present.fee?.amount ?? null);
  const ownCurrency =
    present.fee?.currency === present.price.currency ? null : present.fee?.currency;
  const feeCurrency =
    given.feeCurrency ?? ownCurrency ?? quotingUnitOf(currency, 'EQUITY').currency;
  return {
    symbol: orKept(given.symbol, present.symbol),
    isin: orKept(given.isin, renamed ? null : present.isin),
    name: renamed ? null : present.name,
    side,
    short: orKept(given.short, side === present.side ? present.short : null),
    quantity: given.quantity ?? present.quantity,
    price: { amount: given.price ?? present.price.amount, currency },
    fee: fee === null ? null : { amount: fee, currency: feeCurrency },
    tradeDate: given.tradeDate ?? present.tradeDate,
    executedAt: orKept(given.executedAt, present.executedAt),
  };
}

function editOf({
  id: _id,
  account,
  note,
  emotionalTag,
  restoreTag,
  ...terms
}: typeof UpdateInput.$inferInput): TradeEdit {
  if (restoreTag && emotionalTag !== undefined)
    throw new InvalidInputError('Give `emotionalTag` or `restoreTag`, not both.');
  return {
    note,
    account: account ?? undefined,
    ...(Object.values(terms).some((term) => term !== undefined) && {
      terms: (present, timeZone) => ({
        ...changed(present, terms),
        executedAt: timeAfterCorrection(
          present,
          { tradeDate: terms.tradeDate ?? undefined, executedAt: terms.executedAt },
          timeZone,
        ),
      }),
    }),
    ...(emotionalTag !== undefined && { own: { tag: emotionalTag } }),
    ...(restoreTag && { own: null }),
  };
}

async function requireTrade(context: Context, id: string) {
  const [trade] = await loadTrades(context, [id]);
  if (!trade) throw new NotFoundError('That trade has just been deleted.');
  return trade;
}

builder.mutationFields((t) => ({
  tradeAdd: t.field({
    type: TradeResult,
    description: "Types a trade into the viewer's record. It places no order.",
    args: { input: t.arg({ type: AddInput, required: true, description: 'The trade.' }) },
    resolve: (_root, { input }, context) =>
      orRefusal(async () => {
        const { account, note = null, side, quantity, price, currency, tradeDate } = input;
        const bare = {
          symbol: null,
          isin: null,
          name: null,
          short: null,
          fee: null,
          executedAt: null,
        };
        const trade = changed(
          { ...bare, side, quantity, tradeDate, price: { amount: price, currency } },
          input,
        );
        return requireTrade(
          context,
          await addTrade(context.desk, context.viewer.id, { ...trade, account, note }),
        );
      }),
  }),
  tradeUpdate: t.field({
    type: TradeResult,
    description:
      'Corrects a trade, and with it every result that follows from it. Of a paper trade, only the tag and the note can change.',
    args: { input: t.arg({ type: UpdateInput, required: true, description: 'The corrections.' }) },
    resolve: (_root, { input }, context) =>
      orRefusal(async () => {
        const id = keyOf('Trade', input.id);
        await updateTrade(context.desk, context.viewer.id, id, editOf(input));
        return requireTrade(context, id);
      }),
  }),
  tradeDelete: t.field({
    type: DeletionResult,
    description: 'Refused for a paper trade. Importing its file again brings an imported one back.',
    args: { input: t.arg({ type: DeleteInput, required: true, description: 'Which trade.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(async () => {
        await deleteTrade(desk, viewer.id, keyOf('Trade', input.id));
        return { tradeId: input.id };
      }),
  }),
}));
