import type { Run } from '../../domain/runs/run.ts';
import type { Logger } from '../../ports/logger.ts';
import type { RunStore } from '../runs/run-store.ts';
import { gradeDueCalls, type GradingNeeds } from './grade-calls.ts';

/** Grades a run's calls whose windows have closed just before it ends, so that a completed replay has its grades. */
export function gradingAtEnd(
  needs: GradingNeeds & { logger: Logger },
  run: Run,
  store: RunStore,
): RunStore {
  if (run.request.kind !== 'ANALYZE' || (!run.replay && run.retryOfId === null)) return store;
  return {
    ...store,
    async end(ending) {
      await gradeDueCalls(needs, { decision: { runId: run.id } }).catch((err: unknown) =>
        needs.logger.warn({ err }, `The run ${run.id} is left for the grading pass`),
      );
      await store.end(ending);
    },
  };
}
