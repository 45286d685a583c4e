import type { Money } from '../money/money.ts';
import type { Closure } from '../trades/round-trip.ts';
import type { EmotionalTag, Trade } from '../trades/trade.ts';
import type { Work } from '../work/work.ts';
import { tradesShowing, type Corrections, type Judgement } from './judgements.ts';
import { costOf } from './totals.ts';

export type HabitKind = Exclude<EmotionalTag, 'DISCIPLINED'> | 'DISPOSITION';
export type HabitVerdict = 'STANDS_OUT' | 'ORDINARY' | 'TOO_FEW';

const FEWEST = { occasions: 10, cases: 5 };
/** In a long record, a difference too small to matter can still be no accident. */
const SMALLEST_RATIO = 1.15;

export interface HabitFinding {
  kind: HabitKind;
  verdict: HabitVerdict;
  /** One sentence, with its figures. */
  finding: string;
  /** What `rate` and `baseRate` are. */
  definition: string;
  rate: number | null;
  baseRate: number | null;
  /** The decisions that show it, and those that could be judged. */
  count: number;
  sampleSize: number;
  /** The share of the decisions in question that had the prices and times to judge them. */
  coverage: number | null;
  /** What `trades` lost, net, in each currency; negative where they made money. */
  cost: Money[];
  /** Oldest first. */
  trades: Trade[];
}

/** The decisions that show a habit. */
export interface Cases {
  count: number;
  trades: Trade[];
  closures: Closure[];
}

/** What the study of one habit comes to. */
export interface Study extends Pick<
  HabitFinding,
  'kind' | 'definition' | 'rate' | 'baseRate' | 'sampleSize' | 'coverage'
> {
  cases: Cases;
  /** The size of the smaller side of the comparison. */
  occasions: number;
  /** Whether the difference is too large to be chance. */
  convincing: boolean;
  /** The two rates, as a clause. */
  comparison: string;
}

/** The trades that a comparison counts, and how many chance would have given. */
export interface Tally {
  counted: Trade[];
  byChance: number;
}

/** Says that a count rests partly on the trader's word. Empty where it does not. */
export function ownTagsIn({ counted }: Tally, corrections: Corrections): string {
  const own = counted.filter((trade) => corrections.has(trade)).length;
  return own === 0 ? '' : ` (${own} of them by your own tag)`;
}

/** Those with the tag, or with a tally exactly those that it counts, so that a cost is theirs. */
export function* casesOf(
  judgements: readonly Judgement[],
  tag: EmotionalTag,
  tally?: Tally,
): Work<Cases> {
  const counted = tally && new Set(tally.counted);
  const cases: Cases = { count: 0, trades: [], closures: [] };
  for (const judgement of judgements) {
    yield;
    const tagged = tradesShowing(judgement, tag);
    if (counted ? !judgement.trades.some((trade) => counted.has(trade)) : tagged.length === 0)
      continue;
    const showing = tagged.length > 0 ? tagged : judgement.trades;
    const own = new Set(showing);
    cases.count += 1;
    for (const trade of showing) cases.trades.push(trade);
    for (const closure of judgement.closures)
      if (own.has(closure.opening) || own.has(closure.closing)) cases.closures.push(closure);
  }
  return cases;
}

function verdictOf({ occasions, cases, convincing, rate, baseRate }: Study): HabitVerdict {
  if (occasions < FEWEST.occasions || rate === null || baseRate === null) return 'TOO_FEW';
  if (!convincing || rate <= baseRate * SMALLEST_RATIO) return 'ORDINARY';
  return cases.count < FEWEST.cases ? 'TOO_FEW' : 'STANDS_OUT';
}

export function* findingOf(study: Study): Work<HabitFinding> {
  const { kind, definition, rate, baseRate, sampleSize, coverage, cases, comparison } = study;
  const verdict = verdictOf(study);
  const finding = {
    STANDS_OUT: `${comparison}.`,
    ORDINARY: `${comparison}, which does not show a habit.`,
    TOO_FEW: 'Your record has too few cases to tell.',
  }[verdict];
  const { count, trades, closures } = cases;
  const cost = yield* costOf(closures);
  return {
    kind,
    verdict,
    finding,
    definition,
    rate,
    baseRate,
    count,
    sampleSize,
    coverage,
    cost,
    trades,
  };
}
