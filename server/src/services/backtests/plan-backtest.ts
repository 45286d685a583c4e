import { decisionCountOf, roundsOf, type Round } from '../../domain/backtests/schedule.ts';
import {
  checkDecisionCount,
  checkRequest,
  type BacktestRequest,
  type BacktestTerms,
} from '../../domain/backtests/terms.ts';
import { checkUniverse, listingNotices, periodNotices } from '../../domain/backtests/universe.ts';
import type { CountedCall } from '../../domain/cost/usage.ts';
import { specOf } from '../../domain/decisions/analysts/analyst-table.ts';
import { InvalidInputError, RefusedError } from '../../domain/failures/refusals.ts';
import { sessionOf } from '../../domain/market/sessions.ts';
import { Exact } from '../../domain/money/exact.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { engineOf } from '../../settings/model-endpoints.ts';
import { riskLimitsOf } from '../../settings/risk-limits.ts';
import { checkPriced, estimateCalls } from '../cost/estimate-run.ts';
import type { Desk } from '../desk.ts';
import { readBenchmark, readTapes } from './past-market.ts';

export type PlanNeeds = Pick<Desk, 'market' | 'clock' | 'settings' | 'models'>;

export interface BacktestPlan {
  /** Its period runs from a trading day to a trading day. */
  terms: BacktestTerms;
  endsAt: Instant;
  notices: string[];
  dayCount: number;
  decisionCount: number;
  /** What it would ask of models with nothing reused. */
  calls: CountedCall[];
}

/** Throws unless a model can be asked, within any budget that is set. */
export function checkEngine({ models, settings }: PlanNeeds, terms: BacktestRequest): void {
  if (terms.engine === 'RULES') return;
  if (engineOf(settings) === 'RULES')
    throw new RefusedError('No model is set. Set one in Settings, or take the RULES engine.');
  checkPriced(models, { ...terms, kind: 'ANALYZE' });
}

function plannedCalls({ models }: PlanNeeds, terms: BacktestRequest, rounds: Round[]) {
  if (terms.engine === 'RULES') return [];
  const silent = terms.news ? ['SENTIMENT'] : ['SENTIMENT', 'NEWS'];
  return estimateCalls(models, { ...terms, kind: 'ANALYZE' }, 1)
    .filter(({ agent }) => !silent.some((topic) => topic === specOf(agent)?.topic))
    .map((call): CountedCall => {
      const count = call.agent === 'market' ? rounds.length : decisionCountOf(rounds);
      return {
        ...call,
        count,
        inputTokens: call.inputTokens && call.inputTokens * count,
        outputTokens: call.outputTokens && call.outputTokens * count,
        cost: call.cost && Exact.mul(call.cost, count).toFixed(),
      };
    });
}

/** Checks a request against the limits and the prices, and works out what it would take. */
export async function planBacktest(
  needs: PlanNeeds,
  request: BacktestRequest,
): Promise<BacktestPlan> {
  const { market, clock, settings } = needs;
  checkRequest(request, dayOf(clock.now(), 'UTC'));
  checkEngine(needs, request);
  const bySymbol = await readTapes(market, request.symbols, request);
  const tapes = [...bySymbol.values()];
  const benchmark = checkUniverse(tapes, request);
  const rounds = roundsOf(tapes, request.step);
  const [from, to] = [rounds[0]?.day, rounds.flatMap(({ following }) => following).at(-1)];
  if (!tapes[0] || from === undefined || to === undefined)
    throw new InvalidInputError(
      `There is only one trading day from ${request.from} to ${request.to}. A trade needs a second.`,
    );
  const decisionCount = decisionCountOf(rounds);
  checkDecisionCount(decisionCount, request.engine);

  const notices = [...periodNotices(request, from, to), ...listingNotices(tapes, from, to)];
  const benchmarkEnd = (await readBenchmark(market, benchmark, { from, to }))?.bars.at(-1)?.date;
  if (benchmarkEnd === undefined)
    notices.push(
      `No source has the benchmark ${benchmark} from ${from}, so its line and every alpha are missing.`,
    );
  else if (benchmarkEnd < to)
    notices.push(`The prices of the benchmark ${benchmark} end on ${benchmarkEnd}.`);
  const limits = riskLimitsOf(settings);
  return {
    terms: { ...request, symbols: [...bySymbol.keys()], from, to, benchmark, limits },
    endsAt: sessionOf(tapes[0].history.instrument, to).closesAt,
    notices,
    dayCount: rounds.length,
    decisionCount,
    calls: plannedCalls(needs, request, rounds),
  };
}
