import type { Decimal } from 'decimal.js';
import { asTradedPrice, type Bar } from '../market/price-history.ts';
import { sessionOf } from '../market/sessions.ts';
import { Exact, sumOf, toCents } from '../money/exact.ts';
import { rateOf, type Pricing } from '../orders/pricing.ts';
import type { DayRange } from '../time/day-range.ts';
import { addDays, isWeekend, type Day } from '../time/day.ts';
import { ledgerBalances, OPENING_CASH, type LedgerEntry, type LedgerLine } from './ledger.ts';

/** In USD, at the end of the day. */
export interface EquityMark {
  date: Day;
  equity: string;
}

export interface EquityPoint extends EquityMark {
  /** The first point's equity, had it followed the benchmark. */
  benchmark: string | null;
}

/** Each holding at its last close, or where it has none at its last fill. `to` is left out. */
export function dailyEquity(
  entries: readonly LedgerEntry[],
  prices: ReadonlyMap<string, Pricing>,
  { from, to }: DayRange,
): EquityMark[] {
  const lines = ledgerBalances(entries).lines.toReversed();
  const bars = new Map(
    [...prices].map(([symbol, { history }]) => [
      symbol,
      new Map(history.bars.filter(({ date }) => date >= from).map((bar) => [bar.date, bar])),
    ]),
  );
  const holdings = new Map<string, { held: Decimal; each: Decimal }>();
  let cash: Decimal = new Exact(OPENING_CASH);

  function post({ entry, held, balance }: LedgerLine): void {
    const { kind, symbol, price, rate, quantity } = entry;
    const each =
      kind === 'BUY' || kind === 'SELL'
        ? Exact.mul(price, rate)
        : holdings.get(symbol)?.each.div(quantity);
    if (each && !held.isZero()) holdings.set(symbol, { held, each });
    else holdings.delete(symbol);
    cash = balance;
  }

  const marks: EquityMark[] = [];
  for (let date = from; date < to; date = addDays(date, 1)) {
    for (let line = lines.at(-1); line && line.entry.date <= date; line = lines.at(-1)) {
      post(line);
      lines.pop();
    }
    let traded = date === from || !isWeekend(date);
    for (const [symbol, holding] of holdings) {
      const [pricing, bar] = [prices.get(symbol), bars.get(symbol)?.get(date)];
      const close = pricing && bar && closeInUsd(pricing, bar);
      if (close) holding.each = close;
      traded ||= bar !== undefined;
    }
    const values = [...holdings.values()].map(({ held, each }) => toCents(held.times(each)));
    if (traded) marks.push({ date, equity: cash.plus(sumOf(values)).toFixed() });
  }
  return marks;
}

function closeInUsd(pricing: Pricing, bar: Bar): Decimal | null {
  const { instrument, splits } = pricing.history;
  const close = asTradedPrice(bar.close, splits, bar.date);
  if (!pricing.rates) return instrument.currency === 'USD' ? close : null;
  const rate = rateOf(pricing, sessionOf(instrument, bar.date).closesAt);
  return rate && close.times(rate.usd);
}

/** The benchmark's dividends count, as the account's do. Its moves until the opening day's close do not. */
export function besideBenchmark(
  marks: readonly EquityMark[],
  bars: readonly Bar[],
  openedOn: Day,
): EquityPoint[] {
  const levelOn = (day: Day) =>
    bars.findLast(({ date }) => date <= day || date <= openedOn)?.adjustedClose;
  const [first] = marks;
  const start = first && levelOn(first.date);
  return marks.map((mark) => {
    const level = levelOn(mark.date);
    const benchmark =
      first && start && level ? toCents(Exact.mul(first.equity, level / start)) : null;
    return { ...mark, benchmark: benchmark && benchmark.toFixed() };
  });
}
