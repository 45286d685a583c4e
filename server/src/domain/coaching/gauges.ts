import type { Bar } from '../market/price-history.ts';
import { clamp } from '../numbers/clamp.ts';
import { sharpDayAt, type Span } from './sharp-moves.ts';

export const RISE = 1;
export const FALL = -1;
export type Way = typeof RISE | typeof FALL;

/** From 0 to 1: how far a split-adjusted price, on one day, has moved that way. */
export type Reading = (price: number, way: Way) => number;
export type Gauge = (bars: readonly Bar[], index: number) => Reading;

/** People react partly to a move's plain size, and partly to its size for that symbol. */
const PLAIN_SHARP_DAY = 0.03;

const marksOf = (bars: readonly Bar[], index: number, spans: readonly Span[], day: number) =>
  spans.flatMap(({ closes, times }) => {
    const bar = bars[index - closes];
    return bar ? { close: bar.close, sharp: day * times } : [];
  });

/** A ramp, in shares of a sharp move: a trader's own threshold lies somewhere near the rule's. */
export interface Ramp {
  from: number;
  full: number;
}

export const along = ({ from, full }: Ramp, sharpness: number) =>
  clamp((sharpness - from) / (full - from), 0, 1);

/** The mean place on the ramp of the moves over those spans. */
export const pullGauge =
  (spans: readonly Span[], ramp: Ramp): Gauge =>
  (bars, index) => {
    const day = Math.sqrt(sharpDayAt(bars, index) * PLAIN_SHARP_DAY);
    const marks = marksOf(bars, index, spans, day);
    return (price, way) => {
      let sum = 0;
      for (const { close, sharp } of marks) sum += along(ramp, (way * (price / close - 1)) / sharp);
      return sum / spans.length;
    };
  };

/** 1 where the move over any of those spans is sharp, by the rule that gives tags. */
export const sharpGauge =
  (spans: readonly Span[]): Gauge =>
  (bars, index) => {
    const marks = marksOf(bars, index, spans, sharpDayAt(bars, index));
    return (price, way) =>
      Number(marks.some(({ close, sharp }) => way * (price / close - 1) >= sharp));
  };

/** What the gauge read at the last close, whatever the price is now. */
export const dayBefore =
  (gauge: Gauge): Gauge =>
  (bars, index) => {
    const [last, read] = [bars[index - 1], gauge(bars, index - 1)];
    return (_price, way) => (last ? read(last.close, way) : 0);
  };
