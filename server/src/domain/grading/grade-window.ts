import { firstDayAfter } from '../market/calendar.ts';
import type { Instrument } from '../market/instrument.ts';
import { barsBefore, type Bar, type PriceHistory } from '../market/price-history.ts';
import { finishedBars, sessionOf } from '../market/sessions.ts';
import { counted } from '../text/formats.ts';
import { daysBetween, type Day } from '../time/day.ts';
import { DAY_MS, type Instant } from '../time/instant.ts';
import type { Grade, Pending } from './grade.ts';
import { expectedExit } from './window.ts';

/** Longer than any exchange's holidays, China's included. A longer gap is missing data or a halt. */
const LONGEST_CLOSURE_DAYS = 11;

/** Finished bars only. Make it once, and grade many windows on it. */
export interface Closes {
  instrument: Instrument;
  bars: readonly Bar[];
}

export interface GradingPrices {
  own: Closes;
  benchmark: Closes | null;
  now: Instant;
  /** The source failed, and these are the last prices that it gave. */
  fallback?: boolean;
}

export type WindowResult =
  | { grade: Grade; pending: null; cutShort: null }
  | { grade: null; pending: Pending; cutShort: Grade | null };

export function gradingPrices(
  own: PriceHistory,
  benchmark: PriceHistory | null,
  now: Instant,
): GradingPrices {
  const closesOf = (history: PriceHistory) => ({
    instrument: history.instrument,
    bars: finishedBars(history, now),
  });
  return { own: closesOf(own), benchmark: benchmark && closesOf(benchmark), now };
}

/** The day's bar or, where only this market was closed, the one before. */
function barOn(bars: readonly Bar[], day: Day): Bar | undefined {
  const index = barsBefore(bars, day);
  const [before, from] = [bars[index - 1], bars[index]];
  if (from?.date === day) return from;
  const closed = before && from && daysBetween(before.date, from.date) <= LONGEST_CLOSURE_DAYS;
  return closed ? before : undefined;
}

function missing(reason: string): WindowResult {
  return { grade: null, pending: { kind: 'PRICES_MISSING', reason }, cutShort: null };
}

export function windowOpen(instrument: Instrument, asOf: Instant, tradingDays: number): Pending {
  const { date } = expectedExit(instrument, asOf, tradingDays);
  const days = counted(tradingDays, 'trading day');
  return { kind: 'WINDOW_OPEN', reason: `Its window of ${days} is due to close on ${date}.` };
}

function measure(
  { own, benchmark }: GradingPrices,
  entry: Bar,
  exit: Bar,
  tradingDays: number,
): WindowResult {
  const realizedReturn = exit.adjustedClose / entry.adjustedClose - 1;
  const alone: Grade = {
    tradingDays,
    entryDate: entry.date,
    exitDate: exit.date,
    knownAt: sessionOf(own.instrument, exit.date).closesAt,
    realizedReturn,
    benchmark: null,
    alpha: null,
  };
  const first = benchmark?.bars[0];
  if (!benchmark || !first || first.date > entry.date)
    return { grade: alone, pending: null, cutShort: null };
  const { symbol } = benchmark.instrument;
  const [from, to] = [barOn(benchmark.bars, entry.date), barOn(benchmark.bars, exit.date)];
  if (!from || !to)
    return missing(`The benchmark ${symbol} has no close for ${(from ? exit : entry).date}.`);
  const grade = {
    ...alone,
    knownAt: Math.max(alone.knownAt, sessionOf(benchmark.instrument, to.date).closesAt),
    benchmark: symbol,
    alpha: realizedReturn - (to.adjustedClose / from.adjustedClose - 1),
  };
  return { grade, pending: null, cutShort: null };
}

/** The prices stop at `last`, before the window's end. */
function unfinished(
  prices: GradingPrices,
  { asOf, tradingDays }: { asOf: Instant; tradingDays: number },
  window: readonly Bar[],
  last: Bar,
): WindowResult {
  const { instrument } = prices.own;
  const { closesAt } = expectedExit(instrument, asOf, tradingDays);
  if (prices.now < closesAt)
    return { grade: null, pending: windowOpen(instrument, asOf, tradingDays), cutShort: null };
  // Only a market that has traded on shows that the stock stopped, and not its source.
  const marketDay = prices.benchmark?.bars.at(-1)?.date ?? last.date;
  const stop = `The prices of ${instrument.symbol} stop on ${last.date}, before the window closed`;
  if (prices.fallback) return missing(`${stop}, and their source is not answering.`);
  if (daysBetween(last.date, marketDay) <= LONGEST_CLOSURE_DAYS) return missing(`${stop}.`);
  const [entry] = window;
  const partial = entry && entry !== last ? measure(prices, entry, last, window.length - 1) : null;
  const knownAt = Math.max(
    closesAt,
    sessionOf(instrument, last.date).closesAt + LONGEST_CLOSURE_DAYS * DAY_MS,
  );
  return {
    grade: null,
    pending: {
      kind: 'PRICES_ENDED',
      reason: `${stop}, while its market traded on. It may have been delisted.`,
    },
    cutShort: partial?.grade ? { ...partial.grade, knownAt: Math.min(knownAt, prices.now) } : null,
  };
}

/** Trading days are the instrument's own closes. */
export function gradeWindow(
  prices: GradingPrices,
  asOf: Instant,
  tradingDays: number,
): WindowResult {
  const { instrument, bars } = prices.own;
  const firstDay = firstDayAfter(instrument, asOf);
  const start = barsBefore(bars, firstDay);
  const before = bars[start - 1];
  if (!before) return missing(`The prices of ${instrument.symbol} do not reach back to this call.`);
  const window = bars.slice(start, start + tradingDays + 1);
  let reached = firstDay;
  for (const { date } of window) {
    if (daysBetween(reached, date) > LONGEST_CLOSURE_DAYS)
      return missing(`${instrument.symbol} has no prices between ${reached} and ${date}.`);
    reached = date;
  }
  const [entry, exit] = [window[0], window[tradingDays]];
  return entry && exit
    ? measure(prices, entry, exit, tradingDays)
    : unfinished(prices, { asOf, tradingDays }, window, window.at(-1) ?? before);
}

/** The return that a forecast from that day's close spoke of. Null where a close is missing. */
export function returnAfter({ bars }: Closes, day: Day, tradingDays: number): number | null {
  const start = barsBefore(bars, day);
  const [from, to] = [bars[start], bars[start + tradingDays]];
  return from?.date === day && to ? to.adjustedClose / from.adjustedClose - 1 : null;
}
