import { nullIfExpected } from '../../domain/failures/refusals.ts';
import { withGapsFilled, type Fundamentals } from '../../domain/market/fundamentals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { isPresent } from '../../domain/market/present.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import { firstAnswer } from '../sources/first-answer.ts';
import { askedFor, OWN, type LiveVendors, type Route } from './live-vendors.ts';
import { FUNDAMENTALS } from './topics.ts';

/** The first source with figures gives them, and the own source adds those that it lacks. */
export function createFundamentals(vendors: LiveVendors | null, clock: Clock) {
  const ask = vendors?.sources.topic(FUNDAMENTALS);

  return async (
    instrument: Instrument,
    { own, live }: Route,
    requested: Instant,
  ): Promise<Sourced<Fundamentals | null>> => {
    const asOf = Math.min(requested, clock.now());
    const owned = own.fundamentals(instrument, asOf);
    // A vendor's figures are today's: in a replay they would come from the future.
    if (!live || !ask || !isPresent(asOf, Date.now())) return owned;
    const [spare, first] = await Promise.all([
      owned.catch(nullIfExpected),
      firstAnswer<Fundamentals>(
        askedFor('FUNDAMENTALS', vendors).map(([vendor, adapter]) => async () => {
          if (vendor === OWN) return owned;
          const request = adapter.fundamentals?.(instrument);
          return request ? ask(vendor, instrument.symbol, request) : null;
        }),
      ),
    ]);
    if (!first) return own.nothing();
    const value = { ...first.value, knownAt: Math.min(first.value.knownAt, asOf) };
    if (!spare?.value || spare.fallback || spare.source === first.source)
      return { ...first, value };
    return { ...first, value: withGapsFilled(value, spare.value, spare.source) };
  };
}
