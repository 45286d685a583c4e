import { DateTime } from 'luxon';
import type { TradeAddInput, TradeTermsFragment, TradeUpdateInput } from '../../api/generated.ts';
import { addDays } from '../../finance/dates.ts';
import { typedFigure } from '../../finance/typed-figure.ts';
import { daysFrom, wallClockOf } from './trade-time.ts';

export const DEEDS = { BUY: 'Buy', SELL: 'Sell', SHORT: 'Sell short' };

/** A trade as its form holds it. */
export interface TradeDraft {
  deed: keyof typeof DEEDS;
  symbol: string;
  isin: string;
  account: string;
  quantity: string;
  price: string;
  currency: string;
  fee: string;
  feeCurrency: string;
  tradeDate: string;
  time: string;
  /** How many days after its trading day the trader's clock stood, far from the exchange. */
  daysLater: number;
}

export type Flaws = Partial<Record<keyof TradeDraft, string>>;

export const blankDraft = (tradeDate: string, account: string): TradeDraft => ({
  deed: 'BUY',
  symbol: '',
  isin: '',
  account,
  quantity: '',
  price: '',
  currency: 'USD',
  fee: '',
  feeCurrency: '',
  tradeDate,
  time: '',
  daysLater: 0,
});

export function draftOf(trade: TradeTermsFragment, timeZone: string): TradeDraft {
  const { side, short, price, fee, tradeDate, executedAt } = trade;
  const clock = executedAt === null ? null : wallClockOf(executedAt, timeZone);
  return {
    deed: short ? 'SHORT' : side,
    symbol: trade.symbol ?? '',
    isin: trade.isin ?? '',
    account: trade.account ?? '',
    quantity: trade.quantity,
    price: price.amount,
    currency: price.currency,
    fee: fee?.amount ?? '',
    feeCurrency: fee && fee.currency !== price.currency ? fee.currency : '',
    tradeDate,
    time: clock?.time ?? '',
    daysLater: clock ? daysFrom(tradeDate, clock.day) : 0,
  };
}

/** What the server could not even be asked. It judges the rest. */
export function flawsOf(draft: TradeDraft): Flaws {
  const flaws: Flaws = {};
  if (!draft.symbol.trim() && !draft.isin.trim()) flaws.symbol = 'Give a symbol or an ISIN.';
  if (!draft.tradeDate) flaws.tradeDate = 'Give the trading day.';
  for (const name of ['quantity', 'price', 'fee'] as const) {
    const leftOut = name === 'fee' && draft.fee.trim() === '';
    if (!leftOut && typedFigure(draft[name]) === null)
      flaws[name] = 'Give a number such as 1,250.5, with a point before its decimals.';
  }
  return flaws;
}

/** For a draft that has no flaws. */
export function inputOf(draft: TradeDraft, timeZone: string): TradeAddInput {
  const { deed, tradeDate, time } = draft;
  const wallClock = `${addDays(tradeDate, draft.daysLater)}T${time}`;
  return {
    side: deed === 'BUY' ? 'BUY' : 'SELL',
    short: deed === 'SHORT' || null,
    symbol: draft.symbol.trim() || null,
    isin: draft.isin.trim() || null,
    account: draft.account,
    quantity: typedFigure(draft.quantity) ?? '0',
    price: typedFigure(draft.price) ?? '0',
    currency: draft.currency.trim().toUpperCase(),
    fee: typedFigure(draft.fee),
    feeCurrency: draft.feeCurrency.trim().toUpperCase() || undefined,
    tradeDate,
    executedAt: time ? DateTime.fromISO(wallClock, { zone: timeZone }).toUTC().toISO() : null,
  };
}

/** The side and the time go only if they were touched: the form does not hold all that is stored of them. */
export function correctionsOf(
  before: TradeDraft,
  draft: TradeDraft,
  timeZone: string,
): Omit<TradeUpdateInput, 'id'> {
  const { side, short, executedAt, ...terms } = inputOf(draft, timeZone);
  const moved = draft.tradeDate !== before.tradeDate || draft.time !== before.time;
  const noLongerShort = before.deed === 'SHORT' && draft.deed === 'SELL';
  return {
    ...terms,
    ...(before.feeCurrency && { feeCurrency: terms.feeCurrency ?? terms.currency }),
    ...(draft.deed !== before.deed && { side, short: noLongerShort ? false : short }),
    ...(moved && { executedAt }),
  };
}
