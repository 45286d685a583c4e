import { counted, either, formatNumber, listed, plural } from '../text/formats.ts';
import type { Estimate } from './estimate.ts';
import type { Baseline, Scorecard } from './scorecard.ts';

export type Verdict = 'TOO_FEW' | 'NO_EDGE' | 'LOSING' | 'UNPROVEN' | 'EDGE';
export type Lean = 'TOO_FEW' | 'UNCLEAR' | 'ABOVE' | 'BELOW';

/** Returns have fat tails, so an interval from fewer independent calls is not acted on. */
export const FEWEST_INDEPENDENT = 30;
/** The alpha a call that is worth finding. */
const EDGE = 0.01;
/** Standard errors that an edge must span to show at 95 % in four records of five: 1.96 + 0.84. */
const POWER = 2.8;
/** Of a stock's alpha over a month. It stands in until the record can measure its own. */
const USUAL_DEVIATION = 0.08;

const isFew = ({ independent }: Estimate) => Math.round(independent) < FEWEST_INDEPENDENT;

/** On which side of 0 a mean clearly lies. */
export function leanOf(estimate: Estimate): Lean {
  if (!estimate.interval || isFew(estimate)) return 'TOO_FEW';
  if (estimate.interval.low > 0) return 'ABOVE';
  return estimate.interval.high < 0 ? 'BELOW' : 'UNCLEAR';
}

/** The independent BUYs or SELLs that would show an edge of `EDGE`, to two digits. */
export function callsNeeded(card: Scorecard | null): number {
  const own = card?.tradeAlpha;
  const deviation = own && !isFew(own) ? own.deviation : USUAL_DEVIATION;
  const needed = Math.ceil(((POWER * deviation) / EDGE) ** 2);
  return Math.max(Number(needed.toPrecision(2)), FEWEST_INDEPENDENT);
}

const unbeatenBy = ({ comparisons }: Scorecard) =>
  comparisons.filter(({ alphaLead }) => leanOf(alphaLead) !== 'ABOVE');

/** An edge must pass every test, so testing several baselines makes a false one no likelier. */
export function verdictOf(card: Scorecard | null): Verdict {
  if (!card || card.independentTrades < FEWEST_INDEPENDENT) return 'TOO_FEW';
  const lean = leanOf(card.meanAlpha);
  if (lean === 'BELOW') return 'LOSING';
  if (lean === 'ABOVE') return unbeatenBy(card).length === 0 ? 'EDGE' : 'UNPROVEN';
  return card.independentTrades < callsNeeded(card) ? 'TOO_FEW' : 'NO_EDGE';
}

const NAMES: Record<Baseline, string> = {
  ALWAYS_BUY: 'always buying',
  MOMENTUM: 'plain momentum',
  RULES: 'the RULES engine',
};

const namesOf = (of: Scorecard['comparisons']) => of.map(({ baseline }) => NAMES[baseline]);

/** "Is this any good?", in one sentence. */
export function answerOf(card: Scorecard | null): string {
  const needed = `about ${formatNumber(callsNeeded(card))}`;
  const edge = `an edge of ${EDGE * 100}% a call`;
  if (!card)
    return `Too few to tell: no call has been scored yet, and it takes ${needed} independent BUYs or SELLs to see ${edge}.`;
  const independent = counted(card.independentCalls, 'independent call');
  const trades = counted(
    card.independentTrades,
    'independent BUY or SELL',
    'independent BUYs or SELLs',
  );
  const periods = card.tradeAlpha?.limitingPeriods;
  const limit = periods
    ? `, since they span only ${counted(periods, 'period', 'separate periods')}`
    : '';
  const alpha = `${Math.abs(card.meanAlpha.value * 100).toFixed(2)}% a call`;
  const answers: Record<Verdict, string> = {
    TOO_FEW: `Too few to tell: ${counted(card.calls, 'graded call')} ${plural(card.calls, 'counts', 'count')} as ${trades}${limit}, and it takes ${needed} to see ${edge}.`,
    NO_EDGE: `No sign of it: over ${trades}, enough to see ${edge}, the result cannot be told from luck.`,
    LOSING: `No: over ${independent}, following the desk lost ${alpha} to the benchmark, which is more than bad luck explains.`,
    UNPROVEN: `Not proven: over ${independent} the desk beat the benchmark by ${alpha}, but did not clearly beat ${either(namesOf(unbeatenBy(card)))}.`,
    EDGE: `So far, yes: over ${independent} the desk beat the benchmark by ${alpha}, and beat ${listed(namesOf(card.comparisons))} by more than luck explains.`,
  };
  return answers[verdictOf(card)];
}
