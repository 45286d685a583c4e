import { median } from 'simple-statistics';
import { formatPercent } from '../text/formats.ts';
import type { RoundTrip } from '../trades/round-trip.ts';
import type { Work } from '../work/work.ts';
import { outcomeOf } from './actions.ts';
import { anyConvinces, associationOf, rankAmong, shareOf, type Pair } from './evidence.ts';
import type { Study } from './finding.ts';
import type { HeldPosition } from './held-days.ts';

/** Later days of a position have too few of their own age to be compared with. */
const OLDEST_AGE = 120;

/** How often a position that was ahead, or behind, was reduced. */
export interface Realised {
  count: number;
  reduced: number;
}
type BySide = Record<'ahead' | 'behind', Realised>;

/** Odean's counts, and the share of positions that had the prices for them. */
export interface Odean extends BySide {
  coverage: number | null;
}

const bySide = (): BySide => ({
  ahead: { count: 0, reduced: 0 },
  behind: { count: 0, reduced: 0 },
});
const rateOf = ({ reduced, count }: Realised) => shareOf(reduced, count);
const percentOf = (side: Realised) => formatPercent(rateOf(side) ?? 0, 0);

function note(sides: BySide, ahead: boolean, reduced: boolean): void {
  const side = ahead ? sides.ahead : sides.behind;
  side.count += 1;
  side.reduced += Number(reduced);
}

/** Whether a position is likelier to be reduced on a day when it is ahead, among those of its age. */
function* studyDays(positions: readonly HeldPosition[], tripCount: number) {
  const pairs: Pair[] = [];
  const daily = bySide();
  const accountDays = new Map<string, BySide>();
  const priced = positions.length;
  for (const { trip, days } of positions) {
    const [first] = trip.trades;
    yield;
    for (const { day, age, ahead, exit } of days) {
      const reduced = exit !== null;
      if (ahead === null || (age === 0 && !reduced)) continue;
      const key = `${day} ${first.paper?.accountId ?? first.account}`;
      const sides = accountDays.get(key) ?? bySide();
      accountDays.set(key, sides);
      note(sides, ahead, reduced);
      if (age === 0 || age > OLDEST_AGE) continue;
      note(daily, ahead, reduced);
      pairs.push({ exposed: ahead, response: Number(reduced), stratum: age, cluster: trip });
    }
  }
  const odean: Odean = { ...bySide(), coverage: shareOf(priced, tripCount) };
  for (const sides of accountDays.values()) {
    const reduced = sides.ahead.reduced + sides.behind.reduced;
    // Only a day on which something was sold and something kept shows a choice.
    if (reduced === 0 || reduced === sides.ahead.count + sides.behind.count) continue;
    for (const side of ['ahead', 'behind'] as const) {
      odean[side].count += sides[side].count;
      odean[side].reduced += sides[side].reduced;
    }
  }
  return { odean, daily, priced, strength: yield* associationOf(pairs) };
}

/** Whether losers are held for longer than winners. This needs no prices. */
function* studyHoldingTimes(trips: readonly RoundTrip[]) {
  const closed = [];
  for (const trip of trips) {
    const { result, heldDays } = outcomeOf(trip.closures);
    if (!trip.open && result !== 0) closed.push({ trip, won: result > 0, heldDays });
    yield;
  }
  const wins = closed.flatMap(({ won, heldDays }) => (won ? heldDays : []));
  const usual = wins.length > 0 ? median(wins) : Infinity;
  const early = bySide();
  for (const { won, heldDays } of closed) note(early, won, heldDays <= usual);
  const rankOf = rankAmong(closed.map(({ heldDays }) => heldDays));
  const strength = yield* associationOf(
    closed.map(({ trip, won, heldDays }) => ({
      exposed: !won,
      response: rankOf(heldDays),
      stratum: 0,
      cluster: trip,
    })),
  );
  const kept = closed.flatMap(({ trip, won, heldDays }) => (!won && heldDays > usual ? trip : []));
  return { early, kept, strength };
}

export function* studyDisposition(
  trips: readonly RoundTrip[],
  positions: readonly HeldPosition[],
): Work<{ study: Study; odean: Odean }> {
  const days = yield* studyDays(positions, trips.length);
  const { early, kept, strength } = yield* studyHoldingTimes(trips);
  const closed = early.ahead.count + early.behind.count;
  const { ahead, behind } = days.daily;
  const told =
    days.strength > strength && ahead.count > 0 && behind.count > 0
      ? {
          definition:
            'Of the days on which a position was ahead, the share on which you reduced it. The base rate is the same share for positions that were behind.',
          rate: rateOf(ahead),
          baseRate: rateOf(behind),
          sampleSize: days.priced,
          coverage: days.odean.coverage,
          comparison: `You reduced a position on ${percentOf(ahead)} of the days when it was ahead, against ${percentOf(behind)} when it was behind`,
        }
      : {
          definition:
            'Of your winning round trips, the share closed within their median holding time. The base rate is the share of your losing ones closed within that time.',
          rate: rateOf(early.ahead),
          baseRate: rateOf(early.behind),
          sampleSize: closed,
          coverage: shareOf(closed, trips.length),
          comparison: `In the time that you take to close ${percentOf(early.ahead)} of your winners, you close ${percentOf(early.behind)} of your losers`,
        };
  const closures = kept.flatMap((trip) => trip.closures);
  const trades = [...new Set(closures.map(({ closing }) => closing))].toSorted(
    (one, other) => Date.parse(one.tradeDate) - Date.parse(other.tradeDate),
  );
  const study: Study = {
    ...told,
    kind: 'DISPOSITION',
    cases: { count: kept.length, trades, closures },
    occasions: Math.min(early.ahead.count, early.behind.count),
    convincing: anyConvinces([days.strength, strength]),
  };
  return { study, odean: days.odean };
}
