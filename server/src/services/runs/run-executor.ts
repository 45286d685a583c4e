import { setMaxListeners } from 'node:events';
import { analyzeSymbols } from '../../agents/decisions/analyze-graph.ts';
import { explainMove } from '../../agents/moves/explain-graph.ts';
import { StreamClosedError } from '../../db/events/append-event.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import type { Notifications } from '../../db/notifications.ts';
import { runFrom } from '../../db/runs/run-rows.ts';
import { readTrades } from '../../db/trades/trade-rows.ts';
import { EMPTY_ACCOUNT } from '../../domain/risk/exposure.ts';
import { ACTIVE_STATUSES, type Run } from '../../domain/runs/run.ts';
import type { RunFailure } from '../../domain/runs/step-result.ts';
import type { Clock } from '../../ports/clock.ts';
import type { LanguageModel } from '../../ports/language-model.ts';
import type { Logger } from '../../ports/logger.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { RunRecorder } from '../../ports/run-recorder.ts';
import { FIELDS } from '../../settings/fields.ts';
import { riskLimitsOf } from '../../settings/risk-limits.ts';
import type { Settings } from '../../settings/settings.ts';
import { CANCEL_CHANNEL } from './cancel-run.ts';
import { openRecorder } from './recorder.ts';
import { markEnded, markStarted } from './run-status.ts';
import { createTextPublisher } from './run-text.ts';

export interface ExecutorNeeds {
  prisma: PrismaClient;
  notifications: Notifications;
  market: MarketData;
  model: LanguageModel;
  clock: Clock;
  settings: Settings;
  logger: Logger;
}

export interface RunExecutor {
  /** Takes the run from wherever it stands to its end. Rejects if it should be tried again. */
  execute(runId: string, interrupted: AbortSignal): Promise<void>;
  /** Ends a run whose every attempt was interrupted. */
  abandon(runId: string): Promise<void>;
}

const ABANDONED = "The run was interrupted too many times to finish. The server's log may say why.";

function runGraph(
  run: Run & { ownerId: string },
  recorder: RunRecorder,
  needs: ExecutorNeeds,
): Promise<RunFailure[]> {
  const { prisma, market, clock, settings } = needs;
  const { request, symbols, asOf, replay } = run;
  if (request.kind === 'ANALYZE') {
    const limits = riskLimitsOf(settings);
    return analyzeSymbols(
      { ...request, symbols, asOf, replay },
      { market, recorder, limits, account: EMPTY_ACCOUNT },
    );
  }
  const [symbol] = symbols;
  if (symbol === undefined) throw new Error(`The run ${run.id} has no symbol`);
  const loadTrades = () => readTrades(prisma, run.ownerId);
  return explainMove(
    { ...request, symbol },
    { market, recorder, clock, loadTrades, detector: settings.get(FIELDS.detector) },
  );
}

export async function openRunExecutor(needs: ExecutorNeeds): Promise<RunExecutor> {
  const { prisma, notifications, logger } = needs;
  const working = new Map<string, AbortController>();
  await notifications.listen(CANCEL_CHANNEL, {
    onNotification: (runId) =>
      working.get(runId)?.abort(new StreamClosedError('The run was cancelled')),
  });

  async function work(runId: string, signal: AbortSignal): Promise<void> {
    const row = await prisma.run.findUnique({ where: { id: runId } });
    if (!row || !ACTIVE_STATUSES.includes(row.status)) return;
    const run = { ...runFrom(row), ownerId: row.ownerId };
    await markStarted(prisma, run);
    const model = run.engine === 'MODEL' ? needs.model : null;
    const text = createTextPublisher(runId, notifications, logger);
    const failures = await runGraph(
      run,
      await openRecorder(run, { prisma, model, text, logger, signal }),
      needs,
    );
    signal.throwIfAborted();
    await markEnded(prisma, run, {
      status: failures.length < run.symbols.length ? 'COMPLETED' : 'FAILED',
      failures,
    });
  }

  return {
    async execute(runId, interrupted) {
      const controller = new AbortController();
      const interrupt = () => controller.abort(interrupted.reason);
      setMaxListeners(0, controller.signal); // Every call in flight listens.
      interrupted.addEventListener('abort', interrupt);
      working.set(runId, controller);
      try {
        await work(runId, controller.signal);
      } catch (err) {
        if (
          err instanceof StreamClosedError ||
          controller.signal.reason instanceof StreamClosedError
        )
          return;
        if (!interrupted.aborted) logger.error({ err }, `The run ${runId} was interrupted`);
        throw err;
      } finally {
        controller.abort(); // Whatever ended the graph, none of its calls outlives it.
        interrupted.removeEventListener('abort', interrupt);
        working.delete(runId);
      }
    },
    async abandon(runId) {
      const run = await prisma.run.findUnique({ where: { id: runId } });
      if (run)
        await markEnded(prisma, run, {
          status: 'FAILED',
          failures: [{ symbol: null, message: ABANDONED }],
        });
    },
  };
}
