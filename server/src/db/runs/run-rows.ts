import type { Run, RunRequest } from '../../domain/runs/run.ts';
import type { RunPart } from '../../ports/run-reader.ts';
import { dayFrom, instantFrom, moneyFrom } from '../columns.ts';
import type { AgentReport, Prisma, Run as RunRow } from '../generated/prisma/client.ts';

function requestFrom({ id, kind, date, personaKeys, depth, outlook }: RunRow): RunRequest {
  if (kind === 'EXPLAIN' && date) return { kind, date: dayFrom(date), personaKeys };
  if (kind === 'ANALYZE' && depth && outlook) return { kind, depth, outlook };
  throw new Error(`The run ${id} lacks the columns of its kind`);
}

export function runFrom(row: RunRow): Run {
  const { id, purpose, status, engine, symbols, replay, practice, fresh, retryOfId, moveId } = row;
  return {
    id,
    request: requestFrom(row),
    purpose,
    status,
    engine,
    symbols,
    asOf: row.asOf.getTime(),
    replay,
    practice,
    fresh,
    incognito: false,
    retryOfId,
    moveId,
    createdAt: row.createdAt.getTime(),
    finishedAt: instantFrom(row.finishedAt),
  };
}

function sideFrom(strength: number | null, verdict: string | null) {
  return strength === null || verdict === null ? null : { strength, verdict };
}

export function reportFrom(row: AgentReport): RunPart<'reports'> {
  const bull = sideFrom(row.bullStrength, row.bullVerdict);
  const bear = sideFrom(row.bearStrength, row.bearVerdict);
  return { ...row, ruling: bull && bear && { bull, bear } };
}

export const DECISION_PARTS = {
  instrument: true,
  changeConditions: { orderBy: { rank: 'asc' } },
  riskFlags: { orderBy: { rank: 'asc' } },
} satisfies Prisma.DecisionInclude;

export function decisionFrom(
  row: Prisma.DecisionGetPayload<{ include: typeof DECISION_PARTS }>,
): RunPart<'decisions'> {
  const { forecastMethod: method, forecastDays: tradingDays, forecastReturn, forecastBand } = row;
  const hasForecast =
    method !== null && tradingDays !== null && forecastReturn !== null && forecastBand !== null;
  return {
    ...row,
    asOf: row.asOf.getTime(),
    price: moneyFrom(row.price, row.currency),
    priceDate: dayFrom(row.priceDate),
    stop: moneyFrom(row.stop, row.currency),
    target: moneyFrom(row.target, row.currency),
    forecast: hasForecast
      ? { method, tradingDays, expectedReturn: forecastReturn, noiseBand: forecastBand }
      : null,
    changeConditions: row.changeConditions.map((condition) => ({
      ...condition,
      level: condition.level?.toFixed() ?? null,
      date: dayFrom(condition.date),
    })),
  };
}
