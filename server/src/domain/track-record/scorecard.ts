import { groupsOf } from '../lists/groups.ts';
import { meanOf, rateOf, type Estimate } from './estimate.ts';
import { evidenceOf, type Evidence, type Exposure } from './evidence.ts';
import { alphaEarned, brierOf, isRight, type Opinion } from './scores.ts';

const BASELINES = ['ALWAYS_BUY', 'MOMENTUM', 'RULES'] as const;
export type Baseline = (typeof BASELINES)[number];

/** Somebody's opinion with its outcome, and what each baseline said at the time, if anything. */
export interface Bet extends Exposure {
  alpha: number;
  opinion: Opinion;
  baselines: Record<Baseline, Opinion | null>;
}

export interface Figures {
  calls: number;
  hits: number;
  holdShare: number;
  hitRate: Estimate;
  meanAlpha: Estimate;
  /** Null where no confidence was stated. */
  brier: Estimate | null;
}

/** A baseline's figures, and the desk's lead call by call. A lead above 0 favours the desk. */
export interface Comparison extends Figures {
  baseline: Baseline;
  hitRateLead: Estimate;
  alphaLead: Estimate;
  brierLead: Estimate | null;
}

export interface CalibrationBin {
  from: number;
  to: number;
  calls: number;
  confidence: number;
  hitRate: Estimate;
}

export interface Scorecard extends Figures {
  independentCalls: number;
  /** Of the BUYs and SELLs alone, since a HOLD earns 0 whatever happens. Null with none. */
  tradeAlpha: Estimate | null;
  independentTrades: number;
  comparisons: Comparison[];
  calibration: CalibrationBin[];
}

const BINS = 10;

/** Of the calls that have the part. Mostly all do, and the evidence need not be weighed again. */
function having<Call extends Exposure>(evidence: Evidence<Call>, has: (call: Call) => boolean) {
  const kept = evidence.calls.filter(has);
  if (kept.length === 0) return null;
  return kept.length === evidence.calls.length ? evidence : evidenceOf(kept);
}

function figuresOf<Call extends Bet>(
  evidence: Evidence<Call>,
  opinionOf: (call: Call) => Opinion,
): Figures {
  const { calls } = evidence;
  const isHit = (call: Call) => isRight(opinionOf(call), call.alpha);
  const stated = having(evidence, (call) => opinionOf(call).confidence !== null);
  return {
    calls: calls.length,
    hits: calls.filter(isHit).length,
    holdShare: calls.filter((call) => opinionOf(call).action === 'HOLD').length / calls.length,
    hitRate: rateOf(evidence, isHit),
    meanAlpha: meanOf(evidence, (call) => alphaEarned(opinionOf(call), call.alpha)),
    brier: stated && meanOf(stated, (call) => brierOf(opinionOf(call), call.alpha)),
  };
}

function compare(all: Evidence<Bet>, baseline: Baseline): Comparison | null {
  const evidence = having(all, (bet) => bet.baselines[baseline] !== null);
  if (!evidence) return null;
  const rivalOf = (bet: Bet) => bet.baselines[baseline] ?? bet.opinion;
  const leadOn = (pairs: Evidence<Bet>, score: (opinion: Opinion, alpha: number) => number) =>
    meanOf(pairs, (bet) => score(bet.opinion, bet.alpha) - score(rivalOf(bet), bet.alpha));
  const stated = having(
    evidence,
    (bet) => bet.opinion.confidence !== null && rivalOf(bet).confidence !== null,
  );
  return {
    ...figuresOf(evidence, rivalOf),
    baseline,
    hitRateLead: leadOn(evidence, (opinion, alpha) => Number(isRight(opinion, alpha))),
    alphaLead: leadOn(evidence, alphaEarned),
    brierLead: stated && leadOn(stated, (opinion, alpha) => -brierOf(opinion, alpha)),
  };
}

function calibrationOf(bets: readonly Bet[]): CalibrationBin[] {
  const stated = bets.filter(({ opinion }) => opinion.confidence !== null);
  const confidenceOf = ({ opinion }: Bet) => opinion.confidence ?? 0;
  const bins = groupsOf(stated, (bet) => Math.min(Math.floor(confidenceOf(bet) * BINS), BINS - 1));
  return [...bins]
    .toSorted(([a], [b]) => a - b)
    .map(([bin, own]) => {
      const evidence = evidenceOf(own);
      return {
        from: bin / BINS,
        to: (bin + 1) / BINS,
        calls: own.length,
        confidence: meanOf(evidence, confidenceOf).value,
        hitRate: rateOf(evidence, (bet) => isRight(bet.opinion, bet.alpha)),
      };
    });
}

/** There must be a bet. */
export function scorecardOf(bets: readonly Bet[]): Scorecard {
  const evidence = evidenceOf(bets);
  const figures = figuresOf(evidence, (bet) => bet.opinion);
  const trades = having(evidence, (bet) => bet.opinion.action !== 'HOLD');
  const tradeAlpha = trades && meanOf(trades, (bet) => alphaEarned(bet.opinion, bet.alpha));
  return {
    ...figures,
    tradeAlpha,
    independentTrades: Math.round(tradeAlpha?.independent ?? 0),
    independentCalls: Math.max(Math.round(figures.meanAlpha.independent), 1),
    comparisons: BASELINES.flatMap((baseline) => compare(evidence, baseline) ?? []),
    calibration: calibrationOf(bets),
  };
}
