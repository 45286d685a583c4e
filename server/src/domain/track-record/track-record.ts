import type { ForecastCall, GradedCall } from '../grading/call.ts';
import type { Work } from '../work/work.ts';
import { forecastRecordsOf, type ForecastRecord } from './forecast-record.ts';
import { gateEffectsOf, type GateEffect } from './gate-effect.ts';
import { scorecardOf, type Scorecard } from './scorecard.ts';
import { betsOn, sliced, type Dimension } from './slices.ts';
import { answerOf, callsNeeded, verdictOf, type Verdict } from './verdict.ts';

export interface Slice {
  dimension: Dimension;
  name: string;
  scorecard: Scorecard;
}

export interface TrackRecord {
  verdict: Verdict;
  answer: string;
  callsNeeded: number;
  graded: number;
  /** Both are among the graded. */
  cutShort: number;
  withoutBenchmark: number;
  /** Null until a call has an alpha. */
  overall: Scorecard | null;
  slices: Slice[];
  /** After the gate. */
  finalHoldShare: number | null;
  gate: GateEffect | null;
  gateRules: GateEffect[];
  forecasts: ForecastRecord[];
}

export function* trackRecordOf(
  calls: readonly GradedCall[],
  forecasts: readonly ForecastCall[],
): Work<TrackRecord> {
  const all = calls.flatMap(betsOn);
  const overall = all.length > 0 ? scorecardOf(all) : null;
  const slices: Slice[] = [];
  for (const { dimension, name, bets } of sliced(all)) {
    yield;
    slices.push({ dimension, name, scorecard: scorecardOf(bets) });
  }
  yield;
  const finalHolds = all.filter(({ call }) => call.finalAction === 'HOLD');
  return {
    verdict: verdictOf(overall),
    answer: answerOf(overall),
    callsNeeded: callsNeeded(overall),
    graded: calls.length,
    cutShort: calls.filter((call) => call.cutShort).length,
    withoutBenchmark: calls.length - all.length,
    overall,
    slices,
    finalHoldShare: overall && finalHolds.length / all.length,
    ...gateEffectsOf(all),
    forecasts: forecastRecordsOf(forecasts),
  };
}
