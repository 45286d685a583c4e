import { randomUUID } from 'node:crypto';
import type { Run } from '../../domain/runs/run.ts';
import type { Logger } from '../../ports/logger.ts';
import { engineOf } from '../../settings/model-endpoints.ts';
import { checkPriced } from '../cost/estimate-run.ts';
import type { Desk } from '../desk.ts';
import { conductRun } from '../runs/conduct-run.ts';
import { NO_INHERITANCE } from '../runs/run-store.ts';
import { MemoryRun } from './memory-run.ts';

const UNEXPECTED = 'Candor met an unexpected error, which is not logged for an incognito run.';
const SILENT: Logger = { warn() {}, error() {} };

/** Runs here and now, past the queue. `market` must be a private one. */
export function startIncognito(
  needs: Pick<Desk, 'incognito' | 'market' | 'hostedResearch' | 'models' | 'clock' | 'settings'>,
  starterId: string,
  terms: Omit<
    Run,
    'id' | 'purpose' | 'status' | 'engine' | 'incognito' | 'moveId' | 'createdAt' | 'finishedAt'
  >,
): Run {
  checkPriced(needs.models, terms.request);
  const run: Run = {
    ...terms,
    // 122 random bits: without sign-in the id is all that guards the run, so it cannot be one that rises with time.
    id: randomUUID(),
    purpose: 'REQUEST',
    status: 'QUEUED',
    engine: engineOf(needs.settings),
    incognito: true,
    moveId: null,
    createdAt: Date.now(),
    finishedAt: null,
  };
  const store = new MemoryRun(run);
  needs.incognito.hold(store, starterId);
  const privately = {
    ...needs,
    store,
    inheritance: NO_INHERITANCE,
    logger: SILENT,
    trader: null,
    readAccount: null,
  };
  conductRun({ ...run, ownerId: starterId }, privately, store.control).catch(() =>
    store.end({ status: 'FAILED', failures: [{ symbol: null, message: UNEXPECTED }] }),
  );
  return run;
}
