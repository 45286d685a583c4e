import { isTradingDay } from '../market/calendar.ts';
import { exchangeOf } from '../market/exchanges.ts';
import type { Instrument } from '../market/instrument.ts';
import { sessionOf, tradesEveryDay } from '../market/sessions.ts';
import { addDays, dayOf, type Day } from '../time/day.ts';
import { MINUTE_MS, type Instant } from '../time/instant.ts';

/** Free price feeds run up to this late, so a scan at the bell would miss the closing price. */
const SETTLE_MS = 20 * MINUTE_MS;

/** The times, in order, at which a schedule scans the instrument for its session on that day. */
function turnsOn(instrument: Instrument, day: Day, everyMs: number): Instant[] {
  if (!isTradingDay(instrument, day)) return [];
  const { opensAt, closesAt } = sessionOf(instrument, day);
  const turns: Instant[] = [];
  // On the clock's multiples, so that markets which are open together share their scans.
  for (let at = Math.ceil(opensAt / everyMs) * everyMs; at < closesAt; at += everyMs)
    turns.push(at);
  return tradesEveryDay(instrument) ? turns : [...turns, closesAt + SETTLE_MS];
}

export interface Turns {
  /** The latest one that has come. */
  last: Instant;
  next: Instant;
}

export function turnsAround(instrument: Instrument, now: Instant, intervalMinutes: number): Turns {
  const today = dayOf(now, instrument.timeZone);
  const on = (offset: number) =>
    turnsOn(instrument, addDays(today, offset), intervalMinutes * MINUTE_MS);
  // A session that ends at midnight has its last turn on the next day.
  const turns = [-1, 0].flatMap(on);
  for (let back = -2; !turns.some((at) => at <= now); back -= 1) turns.push(...on(back));
  for (let ahead = 1; !turns.some((at) => at > now); ahead += 1) turns.push(...on(ahead));
  return {
    last: Math.max(...turns.filter((at) => at <= now)),
    next: Math.min(...turns.filter((at) => at > now)),
  };
}

export interface SchedulePlan {
  /** The symbols whose turn has come since the last scheduled scan, and the latest of those turns. */
  due: { symbols: string[]; turn: Instant } | null;
  /** Null with nothing to scan. */
  next: Instant | null;
}

/** Turns that were missed, as while the server was off, make one scan between them. */
export function planSchedule(
  instruments: readonly Instrument[],
  { since, now, intervalMinutes }: { since: Instant | null; now: Instant; intervalMinutes: number },
): SchedulePlan {
  const byMarket = new Map<string, Turns>();
  const planned = instruments.map((instrument) => {
    const { symbol, timeZone } = instrument;
    const market = JSON.stringify([timeZone, tradesEveryDay(instrument), exchangeOf(instrument)]);
    const turns = byMarket.get(market) ?? turnsAround(instrument, now, intervalMinutes);
    byMarket.set(market, turns);
    return { symbol, ...turns };
  });
  const markets = [...byMarket.values()];
  const symbols = planned
    .filter(({ last }) => last > (since ?? -Infinity))
    .map((one) => one.symbol);
  const turn = Math.max(...markets.map(({ last }) => last));
  return {
    due: symbols.length > 0 ? { symbols, turn } : null,
    next: markets.length > 0 ? Math.min(...markets.map(({ next }) => next)) : null,
  };
}
