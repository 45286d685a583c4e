import { StreamClosedError } from '../../db/events/append-event.ts';
import { runFrom } from '../../db/runs/run-rows.ts';
import { ACTIVE_STATUSES } from '../../domain/runs/run.ts';
import { traderReader } from '../coaching/trader-reader.ts';
import type { Desk } from '../desk.ts';
import { gradingAtEnd } from '../grading/grading-at-end.ts';
import { lessonReader } from '../grading/lesson-reader.ts';
import type { OrderDesk } from '../orders/order-desk.ts';
import { accountReader, importedReader } from './account-reader.ts';
import { CANCEL_CHANNEL } from './cancel-run.ts';
import { conductRun } from './conduct-run.ts';
import { databaseStore, readInheritance } from './database-store.ts';
import { newsroomDesk } from './newsroom-desk.ts';
import { clearJournals, markEnded } from './run-status.ts';
import { createTextPublisher } from './run-text.ts';

type Needs = OrderDesk & Pick<Desk, 'notifications' | 'models' | 'memories' | 'hostedResearch'>;

export interface RunExecutor {
  /** Takes the run from wherever it stands to its end. Rejects if it should be tried again. */
  execute(runId: string, interrupted: AbortSignal): Promise<void>;
  /** Ends a run whose every attempt was interrupted. */
  abandon(runId: string): Promise<void>;
  /** Resolves when no run is being worked on, not even one that is winding down after an interruption. */
  idle(): Promise<void>;
}

const ABANDONED = "The run was interrupted too many times to finish. The server's log may say why.";

async function work(needs: Needs, runId: string, control: AbortController): Promise<void> {
  const { prisma, notifications, logger } = needs;
  const row = await prisma.run.findUnique({ where: { id: runId } });
  if (!row) return;
  // Whoever ended it may have died before clearing up.
  if (!ACTIVE_STATUSES.includes(row.status)) return clearJournals(prisma, runId);
  const run = { ...runFrom(row), ownerId: row.ownerId };
  const store = databaseStore(
    prisma,
    run,
    createTextPublisher(runId, notifications, logger),
    logger,
    needs,
  );
  const inheritance = await readInheritance(prisma, run);
  await conductRun(
    run,
    {
      ...needs,
      store: gradingAtEnd(needs, run, store),
      inheritance,
      readLessons: lessonReader(needs, run.ownerId),
      trader: run.purpose === 'NEWSROOM' ? null : traderReader(needs, run.ownerId),
      newsroomFor: (caughtUp) => newsroomDesk(needs, run, caughtUp),
      readAccount: accountReader(needs, run),
      readImported: importedReader(needs, run),
    },
    control,
  );
  if (run.request.kind === 'EXPLAIN') void needs.memories.catchUp();
}

export async function openRunExecutor(needs: Needs): Promise<RunExecutor> {
  const { prisma, notifications, logger } = needs;
  const working = new Map<AbortController, { runId: string; done: Promise<void> }>();
  await notifications.listen(CANCEL_CHANNEL, {
    onNotification(cancelled) {
      for (const [control, { runId }] of working) {
        if (runId === cancelled) control.abort(new StreamClosedError('The run was cancelled'));
      }
    },
  });

  return {
    async execute(runId, interrupted) {
      const control = new AbortController();
      const interrupt = () => control.abort(interrupted.reason);
      interrupted.addEventListener('abort', interrupt);
      const done = work(needs, runId, control);
      working.set(control, { runId, done });
      try {
        await done;
      } catch (err) {
        if (err instanceof StreamClosedError) return await clearJournals(prisma, runId);
        if (!interrupted.aborted) logger.error({ err }, `The run ${runId} was interrupted`);
        throw err;
      } finally {
        interrupted.removeEventListener('abort', interrupt);
        working.delete(control);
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
    async idle() {
      await Promise.allSettled([...working.values()].map(({ done }) => done));
    },
  };
}
