import { DateTime, Duration } from 'luxon';
import { InvalidInputError } from '../failures/refusals.ts';
import type { TimeWindow } from '../news/article.ts';
import type { Instant } from '../time/instant.ts';
import { isSimulated } from './instrument.ts';
import type { Bar } from './price-history.ts';
import type { Sourced } from './sourced.ts';
import { normalizeSymbol } from './symbols.ts';

/** Minutes, or a day, a week or a month. */
export const RESOLUTIONS = ['1', '5', '15', '30', '60', 'D', 'W', 'M'] as const;
export type Resolution = (typeof RESOLUTIONS)[number];

const CALENDAR_UNITS = { D: 'day', W: 'week', M: 'month' } as const;
type CalendarResolution = keyof typeof CALENDAR_UNITS;
export type MinuteResolution = Exclude<Resolution, CalendarResolution>;

export interface Candle {
  /** When its period begins. */
  at: Instant;
  open: number;
  high: number;
  low: number;
  close: number;
  volume: number | null;
}

export interface Candles extends Sourced<Candle[]> {
  /** Of the prices. An exchange's dollar pair is in USDT, which is not quite USD. */
  currency: string;
}

/** A week of minutes. */
const MAX_CANDLES = 10_080;

export const isInMinutes = (resolution: Resolution): resolution is MinuteResolution =>
  !(resolution in CALENDAR_UNITS);

const utc = (at: Instant) => DateTime.fromMillis(at, { zone: 'UTC' });

function lengthOf(resolution: Resolution): Duration {
  return Duration.fromObject(
    isInMinutes(resolution) ? { minutes: Number(resolution) } : { [CALENDAR_UNITS[resolution]]: 1 },
  );
}

export function periodEnd({ at }: Candle, resolution: Resolution): Instant {
  return utc(at).plus(lengthOf(resolution)).toMillis();
}

/** `btc`, `BTC/USD` and `BINANCE:BTCUSDT` are all `BTC-USD`. */
export function coinSymbolOf(text: string): string {
  const symbol = normalizeSymbol(text.trim().replace(/^binance:/i, ''));
  if (isSimulated(symbol)) return symbol;
  const coin = /^([A-Z0-9]{2,}?)-?USDT$/.exec(symbol)?.[1] ?? symbol;
  return coin.includes('-') ? coin : `${coin}-USD`;
}

export function checkCandleCount(resolution: Resolution, { from, to }: TimeWindow): void {
  if (!(from < to)) throw new InvalidInputError('Candles need a start that is before their end.');
  if ((to - from) / lengthOf(resolution).toMillis() <= MAX_CANDLES) return;
  throw new InvalidInputError(
    `That would be more than ${MAX_CANDLES} candles. Ask for fewer days or a longer resolution.`,
  );
}

/** Widened to whole periods and days, so that one request serves every window within them. */
export function wholePeriods(resolution: Resolution, { from, to }: TimeWindow): TimeWindow {
  const unit = isInMinutes(resolution) ? 'day' : CALENDAR_UNITS[resolution];
  return { from: utc(from).startOf(unit).toMillis(), to: utc(to).endOf('day').toMillis() };
}

/** Those whose period overlaps the window, oldest first, one for each time. */
export function candlesIn(all: Candle[], resolution: Resolution, window: TimeWindow): Candle[] {
  const earliest = utc(window.from).minus(lengthOf(resolution)).toMillis();
  const byTime = new Map(all.map((candle) => [candle.at, candle]));
  return [...byTime.values()]
    .filter(({ at }) => at > earliest && at <= window.to)
    .toSorted((a, b) => a.at - b.at);
}

/** Weeks begin on Monday. A period with an unknown volume in it has none. */
export function candlesFromBars(bars: readonly Bar[], resolution: CalendarResolution): Candle[] {
  const candles = new Map<Instant, Candle>();
  for (const { date, open, high, low, close, volume } of bars) {
    const at = utc(Date.parse(date)).startOf(CALENDAR_UNITS[resolution]).toMillis();
    const before = candles.get(at) ?? { open, high, low, volume: 0 };
    candles.set(at, {
      at,
      open: before.open,
      high: Math.max(before.high, high),
      low: Math.min(before.low, low),
      close,
      volume: before.volume === null || volume === null ? null : before.volume + volume,
    });
  }
  return [...candles.values()];
}
