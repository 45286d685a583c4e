import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { readCountedCalls } from '../../db/backtests/backtest-calls.ts';
import { forecastCallFrom, gradedCallFrom } from '../../db/backtests/decision-rows.ts';
import { readMarks } from '../../db/backtests/ledger-rows.ts';
import type { Backtest, PrismaClient } from '../../db/generated/prisma/client.ts';
import { STRATEGIES, type Strategy } from '../../domain/backtests/baselines.ts';
import { performanceOf, type Performance } from '../../domain/backtests/performance.ts';
import type { Mark } from '../../domain/backtests/trade-round.ts';
import type { ForecastCall, GradedCall } from '../../domain/grading/call.ts';
import { trackRecordOf, type TrackRecord } from '../../domain/track-record/track-record.ts';
import { paced } from '../../ports/pace.ts';

export interface StrategyLine extends Performance {
  strategy: Strategy;
  marks: Mark[];
}

/** Reading more at once would hold the server up. */
const DECISIONS_PER_READ = 500;
const KEPT_RECORDS = 20;

/** As far as the backtest has come. A benchmark with no prices is left out. */
export async function readLines(prisma: PrismaClient, { id }: Backtest): Promise<StrategyLine[]> {
  const lines: StrategyLine[] = [];
  for (const strategy of STRATEGIES) {
    const marks = await readMarks(prisma, id, strategy);
    const performance = performanceOf(marks);
    if (performance) lines.push({ ...performance, strategy, marks });
    await setImmediate();
  }
  return lines;
}

async function workOutRecord(prisma: PrismaClient, backtest: Backtest): Promise<TrackRecord> {
  const { id, doneCount } = backtest;
  const models = [...new Set((await readCountedCalls(prisma, [id])).map(({ model }) => model))];
  const calls: GradedCall[] = [];
  const forecasts: ForecastCall[] = [];
  for (let read = 0; read < doneCount; read += DECISIONS_PER_READ) {
    const number = { gt: read, lte: Math.min(read + DECISIONS_PER_READ, doneCount) };
    const rows = await prisma.backtestDecision.findMany({
      where: { backtestId: id, number },
      omit: { journal: true },
    });
    const inOrder = rows.toSorted((one, other) => one.number - other.number);
    calls.push(...inOrder.flatMap((row) => gradedCallFrom(row, backtest, models) ?? []));
    forecasts.push(...inOrder.map((row) => forecastCallFrom(row, backtest)));
    await setImmediate();
  }
  return paced(trackRecordOf(calls, forecasts));
}

/** A stored decision never changes, so a record is the same for as long as their count is. */
const records = new LRUCache<string, TrackRecord, () => Promise<TrackRecord>>({
  max: KEPT_RECORDS,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: workOut }) => workOut(),
});

export function readRecord(prisma: PrismaClient, backtest: Backtest): Promise<TrackRecord> {
  return records.forceFetch(`${backtest.id} ${backtest.doneCount}`, {
    context: () => workOutRecord(prisma, backtest),
  });
}
