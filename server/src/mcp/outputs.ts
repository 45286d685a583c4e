import { z } from 'zod';
import { isSimulated } from '../domain/market/instrument.ts';
import { STALE_AFTER_MS } from '../domain/market/price-history.ts';
import type { Sourced } from '../domain/market/sourced.ts';
import type { Instant } from '../domain/time/instant.ts';

export const text = (about: string) => z.string().describe(about);
export const figure = (about: string) => z.number().describe(about);
export const flag = (about: string) => z.boolean().describe(about);
export const textOrNull = (about: string) => z.string().nullable().describe(about);
export const figureOrNull = (about: string) => z.number().nullable().describe(about);
export const texts = (about: string) => z.array(z.string()).describe(about);
export const listOf = <Shape extends z.ZodRawShape>(about: string, shape: Shape) =>
  z.array(z.object(shape)).describe(about);

export const iso = (instant: Instant) => new Date(instant).toISOString();
export const isoOrNull = (instant: Instant | null) => (instant === null ? null : iso(instant));

/** Enough for any price or score, without the noise of binary fractions. */
const DIGITS = 10;

export function tidy(value: number): number;
export function tidy(value: number | null): number | null;
export function tidy(value: number | null): number | null {
  return value === null ? null : Number(value.toPrecision(DIGITS));
}

export function perCent(fraction: number): number;
export function perCent(fraction: number | null): number | null;
export function perCent(fraction: number | null): number | null {
  return fraction === null ? null : Number((fraction * 100).toFixed(4));
}

/** In every reply. */
export const ORIGIN = {
  source: text('Who supplied the data.'),
  as_of: text('The market time that the data speaks of, in ISO 8601 and UTC.'),
  fetched_at: text('When the source gave it, in real time.'),
  simulated: flag('It is made up: it comes from the demo market or the demo trader.'),
  stale: flag(
    'It is old: the source failed and this is its last answer, or its prices have ended.',
  ),
  notes: texts('What to know before relying on the reply; empty when there is nothing.'),
};

type Note = string | false | null;

interface Circumstances {
  asOf: Instant;
  simulated: boolean;
  stale?: boolean;
  notes?: readonly Note[];
}

export function originOf(
  { source, fetchedAt, fallback, failures = [] }: Omit<Sourced<unknown>, 'value'>,
  { asOf, simulated, stale = false, notes = [] }: Circumstances,
) {
  return {
    source,
    as_of: iso(asOf),
    fetched_at: iso(fetchedAt),
    simulated,
    stale: stale || fallback,
    notes: [
      simulated && 'This is simulated data, and says nothing of any real market or trader.',
      fallback && `No source answered now. This is what ${source} gave at ${iso(fetchedAt)}.`,
      failures.length > 0 &&
        `Not every source answered, so news may be missing. ${[...new Set(failures)].join(' ')}`,
      ...notes,
    ].filter((note) => typeof note === 'string'),
  };
}

export function priceOriginOf(
  answer: Omit<Sourced<unknown>, 'value'>,
  { symbol, at, now }: { symbol: string; at: Instant; now: Instant },
  ...notes: Note[]
) {
  const stale = now - at > STALE_AFTER_MS;
  return originOf(answer, {
    asOf: at,
    simulated: isSimulated(symbol),
    stale,
    notes: [stale && `The latest price is from ${iso(at)}, so it is not today's.`, ...notes],
  });
}

/** For what the desk itself holds or works out. */
export const fromDesk = (source: string) => ({ source, fetchedAt: Date.now(), fallback: false });
