import type { Fact, FactTopic } from '../facts/fact.ts';
import { factOf, valueOf, writtenFigure } from '../facts/fact-reading.ts';
import { isPassedOverFact } from '../facts/forecast-facts.ts';

export interface FactChange<F extends Fact = Fact> {
  key: string;
  label: string;
  /** Null where that run did not record it. `before` is on the later run's share basis. */
  before: F | null;
  after: F | null;
}

/** Their keys are places in a list, so the same key in two runs is not the same thing. */
const LISTED_TOPICS: readonly FactTopic[] = ['NEWS', 'SENTIMENT', 'LESSON'];
/** An amount of money under these topics is for one share. */
const PER_SHARE_TOPICS: readonly FactTopic[] = ['PRICE', 'TECHNICAL', 'FORECAST'];
/** These move with the calendar alone. */
const CALENDAR_KEYS = ['filingAgeDays'];
/** These swing about zero, where a ratio of their two values would always be the largest move. */
const OSCILLATOR_KEYS = ['macd', 'macdSignal', 'macdHistogram'];
const RSI_RANGE = 100;
/** Below every measured move: first what changed without a size, then what one run lacks. */
const UNMEASURED = -1;
const ONE_SIDED = -2;

const isPerShare = ({ unit, topic }: Fact) => unit === 'MONEY' && PER_SHARE_TOPICS.includes(topic);
const reading = (fact: Fact | null) => fact && (writtenFigure(fact) ?? fact.text);

function rebased<F extends Fact>(fact: F, splitRatio: number): F {
  return isPerShare(fact) && fact.value !== null
    ? { ...fact, value: fact.value / splitRatio }
    : fact;
}

/** How far it moved, as a fraction, so that facts of different units can be ranked together. */
function sizeOf({ key, before, after }: FactChange, close: number | null): number {
  if (!before || !after) return ONE_SIDED;
  if (before.value === null || after.value === null || before.currency !== after.currency)
    return UNMEASURED;
  const distance = Math.abs(after.value - before.value);
  if (after.unit === 'CHANGE' || after.unit === 'FRACTION') return distance;
  if (key === 'rsi14') return distance / RSI_RANGE;
  if (OSCILLATOR_KEYS.includes(key) && close) return distance / close;
  // A plain ratio near zero is measured against 1, for the same reason as an oscillator.
  const floor = after.unit === 'NUMBER' ? 1 : 0;
  return distance / Math.max(Math.abs(before.value), Math.abs(after.value), floor);
}

/**
 * The facts that read differently, the largest move first. With no split ratio, figures for one
 * share are left out: a split could not be told from a crash.
 */
export function factChanges<F extends Fact>(
  earlier: readonly F[],
  later: readonly F[],
  splitRatio: number | null,
): FactChange<F>[] {
  const isComparable = (fact: F) =>
    !LISTED_TOPICS.includes(fact.topic) &&
    !CALENDAR_KEYS.includes(fact.key) &&
    !isPassedOverFact(fact) &&
    (splitRatio !== null || !isPerShare(fact));
  const befores = earlier.filter(isComparable).map((fact) => rebased(fact, splitRatio ?? 1));
  const afters = later.filter(isComparable);
  const close = valueOf(later, 'close');
  return [...afters, ...befores.filter(({ key }) => !factOf(afters, key))]
    .map(({ key, label }) => ({
      key,
      label: label.replace(/ on \d{4}-\d\d-\d\d/, ''),
      before: befores.find((fact) => fact.key === key) ?? null,
      after: afters.find((fact) => fact.key === key) ?? null,
    }))
    .filter(({ before, after }) => reading(before) !== reading(after))
    .toSorted((one, other) => sizeOf(other, close) - sizeOf(one, close));
}
