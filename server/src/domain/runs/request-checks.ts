import { InvalidInputError } from '../failures/refusals.ts';
import type { PriceHistory } from '../market/price-history.ts';
import { finishedBars } from '../market/sessions.ts';
import type { Instant } from '../time/instant.ts';

/** At MAX that is 46 model calls, which is as much as one click should cost. */
const MAX_SYMBOLS = 5;

const written = (instant: Instant) => new Date(instant).toISOString().replace(/\.\d+Z$/, 'Z');

export function checkSymbolCount({ length }: { length: number }): void {
  if (length < 1 || length > MAX_SYMBOLS) {
    throw new InvalidInputError(
      `An analysis takes one to five symbols, and this one has ${length || 'none'}.`,
    );
  }
}

export function checkAsOf(asOf: Instant, now: Instant): void {
  if (asOf > now) {
    throw new InvalidInputError(
      `${written(asOf)} is in the future: market time is ${written(now)}. A replay needs a past time.`,
    );
  }
}

export function checkHasPrices(history: PriceHistory, asOf: Instant): void {
  if (finishedBars(history, asOf).length > 0) return;
  const [first] = history.bars;
  const start = first ? ` Its prices start on ${first.date}.` : '';
  throw new InvalidInputError(
    `${history.instrument.symbol} has no closing price by ${written(asOf)}.${start}`,
  );
}
