import { Decimal } from 'decimal.js';
import type { TraderReader } from '../../agents/coaching/coach-on-move.ts';
import { coachFollower } from '../../agents/moves/coach-follower.ts';
import { analyzeSymbols } from '../../agents/decisions/analyze-graph.ts';
import type { LessonReader } from '../../agents/decisions/lessons.ts';
import type { PortfolioReaders } from '../../agents/decisions/portfolio.ts';
import type { NewsroomDesk } from '../../agents/moves/newsroom-desk.ts';
import { payerOf } from '../../domain/cost/payer.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type { Run } from '../../domain/runs/run.ts';
import type { RunFailure } from '../../domain/runs/step-result.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import { startDeadline } from '../../ports/deadline.ts';
import type { Logger } from '../../ports/logger.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { ReadingRecorder } from '../../ports/run-recorder.ts';
import { FIELDS } from '../../settings/fields.ts';
import { riskLimitsOf } from '../../settings/risk-limits.ts';
import type { Settings } from '../../settings/settings.ts';
import { meteredModel, type Meter, type Models } from '../cost/metered-model.ts';
import type { HostedResearchFor } from './hosted-research.ts';
import { createRecorder } from './recorder.ts';
import type { Inheritance, RunStore } from './run-store.ts';
import { WriteBehind } from './write-behind.ts';

export interface ConductNeeds extends PortfolioReaders {
  store: RunStore;
  inheritance: Inheritance;
  market: MarketData;
  hostedResearch: HostedResearchFor;
  models: Models;
  clock: Clock;
  settings: Settings;
  logger: Logger;
  /** Absent for an incognito run. */
  readLessons?: LessonReader;
  /** Null for an incognito run. */
  trader: TraderReader | null;
  /** Absent for an incognito run. `caughtUp` resolves when all that it has found is stored. */
  newsroomFor?: (caughtUp: () => Promise<void>) => NewsroomDesk;
}

async function runGraph(
  run: Run,
  recorder: ReadingRecorder,
  needs: ConductNeeds,
  newsroom: NewsroomDesk | undefined,
): Promise<RunFailure[]> {
  const { market, clock, settings, trader, readAccount, readImported } = needs;
  const { request, symbols, asOf, replay } = run;
  if (request.kind === 'ANALYZE') {
    const hosted = needs.hostedResearch(run, needs.logger);
    return analyzeSymbols(
      { ...request, symbols, asOf, replay, newPositionsOnly: run.purpose === 'AUTOPILOT' },
      {
        market,
        hosted,
        recorder,
        readAccount,
        readImported,
        readLessons: needs.readLessons,
        limits: riskLimitsOf(settings),
        windowDays: settings.get(FIELDS.gradeTradingDays),
      },
    );
  }
  const [symbol] = symbols;
  if (symbol === undefined) throw new Error(`The run ${run.id} has no symbol`);
  if (newsroom && run.purpose === 'COACHING')
    return coachFollower(symbol, { recorder, trader, newsroom });
  const { explainMove } = await import('../../agents/moves/explain-graph.ts');
  return explainMove(
    { ...request, symbol, purpose: run.purpose },
    { market, recorder, clock, trader, newsroom, detector: settings.get(FIELDS.detector) },
  );
}

/** Takes a run from wherever it stands to its end. Rejects when `control` is aborted, or a write fails. */
export async function conductRun(
  run: Run & { ownerId: string },
  needs: ConductNeeds,
  control: AbortController,
): Promise<void> {
  const { store, inheritance, models, settings, logger } = needs;
  const writes = new WriteBehind((error) => control.abort(error));
  const meter: Meter = {
    tab: { payer: payerOf(run), total: new Decimal(inheritance.charged) },
    answers: inheritance.answers,
    cache: run.incognito ? 'none' : run.fresh ? 'write' : 'read and write',
    save: (records) => store.saveCalls(records),
    later: (work) => writes.together(work),
  };
  const seconds = settings.get(FIELDS.runTimeoutSeconds);
  const late = () =>
    new RefusedError(
      `The run reached its deadline of ${seconds} s. Retry its failed steps, or raise ${FIELDS.runTimeoutSeconds.name}.`,
    );
  const { signal, release } = startDeadline({
    ms: seconds * SECOND_MS,
    late,
    parent: control.signal,
  });
  const recorder = createRecorder({
    store,
    writes,
    inheritance,
    logger,
    signal,
    stopping: control.signal,
    modelFor: (key) => (run.engine === 'MODEL' ? meteredModel(models, meter, key) : null),
  });

  // A model's manager needs them last, so they are read once the first calls have left.
  const { readLessons: readNow } = needs;
  const readLessons: LessonReader | undefined =
    readNow && run.engine === 'MODEL'
      ? (symbol, asOf) => writes.lull().then(() => readNow(symbol, asOf))
      : readNow;

  try {
    writes.inOrder(() => store.start());
    const newsroom = needs.newsroomFor?.(() => writes.drain());
    const failures = await runGraph(run, recorder, { ...needs, readLessons }, newsroom);
    await writes.drain();
    control.signal.throwIfAborted();
    await store.end({
      status: failures.length < run.symbols.length ? 'COMPLETED' : 'FAILED',
      failures,
    });
  } catch (error) {
    control.abort(error); // Whatever ended the graph, none of its calls outlives it.
    await writes.drain().catch(() => {});
    throw control.signal.reason;
  } finally {
    // A read of the account is still out if no symbol reached its manager.
    release(new RefusedError('The run has ended.'));
  }
}
