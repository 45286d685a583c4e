import { sum } from 'simple-statistics';
import { groupsOf } from '../lists/groups.ts';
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

interface Weighted extends Span {
  weight: number;
  /** The share of all weight that runs at the same time. A window's observations have one in common. */
  crowd: { share: number };
}

/** The calls on one symbol over one window. They share an outcome, so they are one observation. */
interface Observation<Call> {
  calls: Call[];
  /** The share of its window that the symbol's earlier windows leave uncovered. */
  weight: number;
}

/** The observations of every symbol over one window. */
interface Cohort<Call> extends Span {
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
  /** And if they all move as one, which is the number of separate periods. */
  least: number;
  /** The `swing` to expect in those two cases. */
  swings: { apart: number; asOne: number };
}

/** The correlation of one random walk's returns over two windows. */
function overlapOf(a: Span, b: Span): number {
  const shared = Math.min(a.to, b.to) - Math.max(a.from, b.from);
  return shared / Math.sqrt((a.to - a.from) * (b.to - b.from));
}

/** Each ordered pair that shares a day, and each span with itself. They must be sorted by `from`. */
function forOverlaps<Item extends Span>(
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

/**
 * How far the periods' results stray from the mean of all: the products of the cohorts' weighted
 * residuals, each pair by its overlap (Newey and West 1987, over sums across symbols as in Driscoll
 * and Kraay 1998).
 */
export function swingOf(cohorts: readonly (Span & { residual: number })[]): number {
  let swing = 0;
  forOverlaps(cohorts, (a, b, overlap) => (swing += a.residual * b.residual * overlap));
  return swing;
}

/**
 * Where only the spans of one group move together: the variance of the weighted mean, and the
 * expected swing, both in units of one return's variance.
 */
function momentsOf(groups: readonly (readonly Weighted[])[], weight: number, crowding: number) {
  let [variance, raw, withMean] = [0, 0, 0];
  for (const group of groups)
    forOverlaps(group, (a, b, overlap) => {
      const covariance = (a.weight * b.weight * overlap) / weight ** 2;
      variance += covariance;
      raw += covariance * overlap;
      withMean += covariance * a.crowd.share;
    });
  return { variance, swing: raw - 2 * withMean + variance * crowding };
}

const dayNumber = (day: Day) => Date.parse(day) / DAY_MS;
const weightOf = (parts: readonly { weight: number }[]) => sum(parts.map((part) => part.weight));

/**
 * A weight is settled when its call is made. If a later call could lower it, then analysing a loser
 * again would dilute the loss.
 */
function weigh(own: readonly Weighted[]): void {
  let covered = -Infinity;
  for (const span of own) {
    span.weight = Math.max(span.to - Math.max(span.from, covered), 0) / (span.to - span.from);
    covered = Math.max(covered, span.to);
  }
}

/** There must be a call. */
export function evidenceOf<Call extends Exposure>(calls: readonly Call[]): Evidence<Call> {
  const windows = [...groupsOf(calls, (call) => call.entryDate + call.exitDate).values()]
    .map((alike) => {
      const from = dayNumber(alike[0].entryDate);
      const to = Math.max(dayNumber(alike[0].exitDate), from + 1);
      const crowd = { share: 0 };
      const observations = [...groupsOf(alike, (call) => call.symbol)].map(([symbol, repeats]) => {
        return { symbol, from, to, crowd, calls: repeats, weight: 0 };
      });
      return { from, to, crowd, observations };
    })
    .toSorted((a, b) => a.from - b.from || a.to - b.to);

  const all = windows.flatMap(({ observations }) => observations);
  const symbols = [...groupsOf(all, ({ symbol }) => symbol).values()];
  for (const own of symbols) weigh(own);

  const cohorts = windows.map((window) => ({ ...window, weight: weightOf(window.observations) }));
  const weight = weightOf(cohorts);
  forOverlaps(cohorts, (a, b, overlap) => (a.crowd.share += (b.weight * overlap) / weight));
  const crowding = sum(cohorts.map((cohort) => cohort.weight * cohort.crowd.share)) / weight;
  const [apart, asOne] = [
    momentsOf(symbols, weight, crowding),
    momentsOf([cohorts], weight, crowding),
  ];
  return {
    calls,
    cohorts,
    weight,
    most: 1 / apart.variance,
    least: 1 / asOne.variance,
    swings: { apart: apart.swing, asOne: asOne.swing },
  };
}
