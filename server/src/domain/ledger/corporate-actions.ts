import { groupsOf } from '../lists/groups.ts';
import { asTradedFactor, type PriceHistory } from '../market/price-history.ts';
import { sessionOf } from '../market/sessions.ts';
import { Exact } from '../money/exact.ts';
import { rateOf, type Pricing } from '../orders/pricing.ts';
import { daysBetween, type Day } from '../time/day.ts';
import { remembered } from '../work/remembered.ts';
import { balancesOf, ledgerBalances, type LedgerEntry } from './ledger.ts';

/** Two sources, or one after a correction, may date the same action this far apart. */
const SAME_ACTION_DAYS = { SPLIT: 90, DIVIDEND: 14 };
const DIVIDEND_DIGITS = 8;

interface Action {
  kind: 'SPLIT' | 'DIVIDEND';
  date: Day;
  quantity: string;
  price: string;
}

/** Those later than `after`, up to and including `day`. A dividend is for a share as it then traded. */
export function actionsOf({ splits, dividends }: PriceHistory, after: Day, day: Day): Action[] {
  const paid = new Map<Day, number>();
  for (const { date, amount } of dividends) paid.set(date, (paid.get(date) ?? 0) + amount);
  return [
    ...splits.map(({ date, ratio }): Action => ({
      kind: 'SPLIT',
      date,
      quantity: new Exact(ratio).toFixed(),
      price: '0',
    })),
    ...[...paid].map(([date, amount]): Action => ({
      kind: 'DIVIDEND',
      date,
      quantity: '1',
      price: Exact.mul(amount, asTradedFactor(splits, date))
        .toSignificantDigits(DIVIDEND_DIGITS)
        .toFixed(),
    })),
  ].filter(({ date }) => date > after && date <= day);
}

const linesBySymbol = remembered((entries: readonly LedgerEntry[]) =>
  groupsOf(ledgerBalances(entries).lines, ({ entry }) => entry.symbol),
);

/**
 * The splits and dividends that the ledger lacks for one symbol, up to the day of its price, so that
 * a holding and its price are always on one share basis. A dividend waits for its exchange rate.
 */
export function missingActions(entries: readonly LedgerEntry[], pricing: Pricing): LedgerEntry[] {
  const { instrument } = pricing.history;
  const { symbol, currency } = instrument;
  const lines = linesBySymbol(entries).get(symbol) ?? [];
  const first = lines[0]?.entry.date;
  if (first === undefined) return [];
  const actions = actionsOf(pricing.history, first, pricing.day);
  const booked = lines.filter(({ entry }) => entry.kind !== 'BUY' && entry.kind !== 'SELL');
  const isListed = (entry: LedgerEntry) =>
    actions.some(({ kind, date }) => kind === entry.kind && date === entry.date);
  const isBooked = ({ kind, date }: Action) =>
    booked.some(
      ({ entry }) =>
        entry.kind === kind &&
        (entry.date === date ||
          (Math.abs(daysBetween(entry.date, date)) <= SAME_ACTION_DAYS[kind] && !isListed(entry))),
    );

  return actions.flatMap((action) => {
    const { kind, date } = action;
    if (isBooked(action) || !lines.findLast(({ entry }) => entry.date < date)?.held.gt(0))
      return [];
    const at = sessionOf(instrument, date).opensAt;
    const rate = kind === 'SPLIT' ? { usd: '1', source: null } : rateOf(pricing, at);
    if (!rate) return [];
    const key = `${kind} ${symbol} ${date}`;
    const entry = { ...action, key, symbol, at, currency, rate: rate.usd, rateSource: rate.source };
    // Learnt so late that shares which it took away have been sold, it changes only what is left.
    const oversold =
      kind === 'SPLIT' &&
      balancesOf([...lines.map((line) => line.entry), entry]).lines.some(({ held }) => held.lt(0));
    return [oversold ? { ...entry, at: (lines.at(-1)?.entry.at ?? at) + 1 } : entry];
  });
}
