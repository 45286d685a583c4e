import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { symbolIn } from '../../domain/market/symbols.ts';
import { quotingUnitOf } from '../../domain/money/minor-units.ts';
import { MAX_NOTE_CHARACTERS } from '../../domain/trades/checked-trade.ts';
import { timeAfterCorrection } from '../../domain/trades/moved-time.ts';
import type { Execution } from '../../domain/trades/trade.ts';
import type { TradeEdit } from '../../services/trades/edit-trades.ts';
import { builder } from '../builder.ts';
import { SideEnum, TagEnum } from './trade.ts';

const TYPED_ACCOUNT = 'Typed in';
const NOTE = `At most ${MAX_NOTE_CHARACTERS} characters.`;
const SHORT =
  'For a sell beyond the holding: true if it is a short sale, false if its purchase is older than the record. For a buy: true if it covers a short, however old.';

export const AddInput = builder.inputType('TradeAddInput', {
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

export const UpdateInput = builder.inputType('TradeUpdateInput', {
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

export const DeleteInput = builder.inputType('TradeDeleteInput', {
  description: 'Which trade to delete.',
  fields: (t) => ({
    id: t.id({ required: true, description: "One of the viewer's imported or typed trades." }),
  }),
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

export function editOf({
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

export function typedTradeOf(input: typeof AddInput.$inferInput) {
  const { account, note = null, side, quantity, price, currency, tradeDate } = input;
  const bare = { symbol: null, isin: null, name: null, short: null, fee: null, executedAt: null };
  const required = { side, quantity, tradeDate, price: { amount: price, currency } };
  return { ...changed({ ...bare, ...required }, input), account, note };
}
