import { sum } from 'simple-statistics';
import type { Day } from '../time/day.ts';
import { DAY_MS } from '../time/instant.ts';

/** What a call was graded on. */
export interface Exposure {
  symbol: string;
  entryDate: Day;
  exitDate: Day;
}

/** In days since 1970. */
interface Span {
  from: number;
  to: number;
}

/** The calls on one symbol over one window. They share an outcome, so they are one observation. */
export interface Observation<Call> {
  calls: Call[];
  /** 1, shared with the symbol's other observations as far as their windows overlap. */
  weight: number;
}

/** The observations of every symbol over one window. */
export interface Cohort<Call> extends Span {
  observations: Observation<Call>[];
  weight: number;
}

export interface Evidence<Call> {
  calls: readonly Call[];
  /** By their first day. */
  cohorts: Cohort<Call>[];
  weight: number;
  /** How many independent calls these are worth if symbols have nothing in common. */
  most: number;
  /** And if they all move as one. */
  least: number;
}

/** The correlation of one random walk's returns over two windows. */
function overlapOf(a: Span, b: Span): number {
  const shared = Math.min(a.to, b.to) - Math.max(a.from, b.from);
  return shared / Math.sqrt((a.to - a.from) * (b.to - b.from));
}

/** Each ordered pair that shares a day, and each span with itself. They must be sorted by `from`. */
export function forOverlaps<Item extends Span>(
  spans: readonly Item[],
  visit: (a: Item, b: Item, overlap: number) => void,
): void {
  for (const [index, a] of spans.entries()) {
    visit(a, a, 1);
    for (let next = index + 1; ; next++) {
      const b = spans[next];
      if (!b || b.from >= a.to) break;
      const overlap = overlapOf(a, b);
      visit(a, b, overlap);
      visit(b, a, overlap);
    }
  }
}

/** The variance of the weighted sum, in units of one return's. */
function varianceOf(spans: readonly (Span & { weight: number })[]): number {
  let variance = 0;
  forOverlaps(spans, (a, b, overlap) => (variance += a.weight * b.weight * overlap));
  return variance;
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const dayNumber = (day: Day) => Date.parse(day) / DAY_MS;
const weightOf = (parts: readonly { weight: number }[]) => sum(parts.map((part) => part.weight));

/** The weights are the average uniqueness of López de Prado (2018), taken pair by pair. */
export function evidenceOf<Call extends Exposure>(calls: readonly Call[]): Evidence<Call> {
  const windows = [...groupBy(calls, (call) => call.entryDate + call.exitDate).values()]
    .map((alike) => {
      const from = dayNumber(alike[0].entryDate);
      // A stock that was delisted at once leaves on the day that it entered.
      const to = Math.max(dayNumber(alike[0].exitDate), from + 1);
      const observations = [...groupBy(alike, (call) => call.symbol)].map(([symbol, repeats]) => {
        return { symbol, from, to, calls: repeats, crowd: 0, weight: 0 };
      });
      return { from, to, observations };
    })
    .toSorted((a, b) => a.from - b.from);

  const all = windows.flatMap(({ observations }) => observations);
  const symbols = [...groupBy(all, ({ symbol }) => symbol).values()];
  for (const own of symbols) forOverlaps(own, (a, _b, overlap) => (a.crowd += overlap));
  for (const observation of all) observation.weight = 1 / observation.crowd;

  const cohorts = windows.map((window) => ({ ...window, weight: weightOf(window.observations) }));
  const weight = weightOf(cohorts);
  const worth = (variance: number) => (weight === 0 ? 0 : weight ** 2 / variance);
  return {
    calls,
    cohorts,
    weight,
    most: worth(sum(symbols.map(varianceOf))),
    least: worth(varianceOf(cohorts)),
  };
}
