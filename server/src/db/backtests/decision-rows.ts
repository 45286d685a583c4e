import type { DecisionResult } from '../../domain/backtests/result.ts';
import { ANALYSTS } from '../../domain/decisions/analysts/analyst-table.ts';
import { HORIZON_TRADING_DAYS } from '../../domain/decisions/depths.ts';
import { GRADE_TRADING_DAYS } from '../../domain/decisions/proposal.ts';
import { overrideIn, type ForecastCall, type GradedCall } from '../../domain/grading/call.ts';
import { checkForecast, type ForecastCheck, type Grade } from '../../domain/grading/grade.ts';
import { storable } from '../../domain/text/outside-text.ts';
import { dayFrom, toColumn } from '../columns.ts';
import type { Backtest, BacktestDecision } from '../generated/prisma/client.ts';

/** The journal is large, and only a decision's details need it. */
export type DecisionRow = Omit<BacktestDecision, 'journal'>;

export function decisionColumns({ symbol, date, asOf, failure, made }: DecisionResult) {
  const stances = made?.basis.stances ?? [];
  const { decision, grade, horizonGrade } = made ?? {};
  return {
    symbol,
    date,
    asOf: toColumn(asOf),
    failure: failure && storable(failure),
    price: decision?.price.amount,
    managerAction: decision?.managerAction,
    finalAction: decision?.finalAction,
    confidence: decision?.confidence,
    finalSize: decision?.finalSize,
    overriddenBy: decision && overrideIn(decision),
    unfilled: made?.unfilled,
    analysts: stances.map(({ analyst }) => analyst),
    stances: stances.map(({ stance }) => stance),
    stanceConfidences: stances.map(({ confidence }) => confidence),
    rulesAction: made?.basis.rules?.action,
    rulesConfidence: made?.basis.rules?.confidence,
    momentumAction: made?.basis.momentumAction,
    forecastReturn: decision?.forecast?.expectedReturn,
    forecastActual: made?.forecastActual,
    pending: made?.pending,
    gradeDays: grade?.tradingDays,
    entryDate: (grade ?? horizonGrade)?.entryDate,
    exitDate: grade?.exitDate,
    gradeKnownAt: toColumn(grade?.knownAt ?? null),
    realizedReturn: grade?.realizedReturn,
    alpha: grade?.alpha,
    horizonExitDate: horizonGrade?.exitDate,
    horizonKnownAt: toColumn(horizonGrade?.knownAt ?? null),
    horizonReturn: horizonGrade?.realizedReturn,
    horizonAlpha: horizonGrade?.alpha,
    digest: made?.digest,
    journal: made?.journal,
  };
}

type GradeColumns = Pick<
  DecisionRow,
  'gradeDays' | 'entryDate' | 'exitDate' | 'gradeKnownAt' | 'realizedReturn' | 'alpha'
>;

export function gradeFrom(row: GradeColumns, benchmark: string): Grade | null {
  const { gradeDays, entryDate, exitDate, gradeKnownAt, realizedReturn, alpha } = row;
  if (!gradeDays || !entryDate || !exitDate || !gradeKnownAt || realizedReturn === null)
    return null;
  return {
    tradingDays: gradeDays,
    entryDate: dayFrom(entryDate),
    exitDate: dayFrom(exitDate),
    knownAt: gradeKnownAt.getTime(),
    realizedReturn,
    benchmark: alpha === null ? null : benchmark,
    alpha,
  };
}

export function forecastFrom({
  forecastReturn,
  forecastActual,
}: DecisionRow): ForecastCheck | null {
  if (forecastReturn === null || forecastActual === null) return null;
  return checkForecast(forecastReturn, forecastActual);
}

export function forecastCallFrom(row: DecisionRow, { benchmark, outlook }: Backtest): ForecastCall {
  const horizon = {
    gradeDays: HORIZON_TRADING_DAYS[outlook],
    entryDate: row.entryDate,
    exitDate: row.horizonExitDate,
    gradeKnownAt: row.horizonKnownAt,
    realizedReturn: row.horizonReturn,
    alpha: row.horizonAlpha,
  };
  const horizonGrade = gradeFrom(horizon, benchmark);
  return { symbol: row.symbol, outlook, horizonGrade, forecast: forecastFrom(row) };
}

/** Null for a failure, and for a decision with no grade. */
export function gradedCallFrom(
  row: DecisionRow,
  { benchmark, engine, depth, outlook }: Backtest,
  models: string[],
): GradedCall | null {
  const { managerAction, finalAction, confidence, rulesAction, rulesConfidence } = row;
  const grade = gradeFrom(row, benchmark);
  if (!grade || !managerAction || !finalAction || confidence === null) return null;
  return {
    symbol: row.symbol,
    asOf: row.asOf.getTime(),
    engine,
    models,
    promptVersion: null,
    depth,
    outlook,
    managerAction,
    finalAction,
    confidence,
    overriddenBy: row.overriddenBy,
    windowDays: GRADE_TRADING_DAYS,
    stances: ANALYSTS.flatMap((analyst) => {
      const index = row.analysts.indexOf(analyst);
      const [stance, sureness] = [row.stances[index], row.stanceConfidences[index]];
      return stance && sureness !== undefined ? [{ analyst, stance, confidence: sureness }] : [];
    }),
    rules:
      rulesAction && rulesConfidence !== null
        ? { action: rulesAction, confidence: rulesConfidence }
        : null,
    momentumAction: row.momentumAction,
    grade,
    cutShort: row.pending !== null,
  };
}
