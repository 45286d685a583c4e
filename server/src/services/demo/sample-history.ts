import { toColumn } from '../../db/columns.ts';
import type { User } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import { ownScopeOf } from '../../db/practice/own-scope.ts';
import { enqueue } from '../../db/queue.ts';
import { DEPTHS } from '../../domain/decisions/depths.ts';
import { ACTIVE_STATUSES } from '../../domain/runs/run.ts';
import { DAY_MS, type Instant } from '../../domain/time/instant.ts';
import type { Desk } from '../desk.ts';

type Needs = Pick<Desk, 'prisma' | 'queue' | 'clock' | 'practice' | 'demoCompanies'>;

export interface SampleProgress {
  done: number;
  total: number;
}

/** By then the demo market has the past that its analysts need. */
const FIRST_AS_OF = Date.parse('2021-06-01T12:00:00Z');
/** One usual window, since the demo market trades every day. */
const STEP_MS = 21 * DAY_MS;
/** About a year. */
const RUNS = 18;
const SYMBOLS_A_RUN = 5;
/** Below that of any run that somebody waits for. */
const PRIORITY = -1;

/** The latest steps up to now. Companies and depths take turns, so none is picked for its result. */
function plan(now: Instant, companies: readonly string[]) {
  const steps = Math.max(Math.floor((now - FIRST_AS_OF) / STEP_MS) + 1, 0);
  return Array.from({ length: steps }, (_, step) => step)
    .slice(-RUNS)
    .map((step) => {
      const first = (step * SYMBOLS_A_RUN) % companies.length;
      return {
        asOf: toColumn(FIRST_AS_OF + step * STEP_MS),
        symbols: [...companies, ...companies].slice(first, first + SYMBOLS_A_RUN),
        depth: DEPTHS[step % DEPTHS.length],
      };
    });
}

const samplesOf = (needs: Pick<Needs, 'practice'>, ownerId: string) =>
  ({ ...ownScopeOf(needs, ownerId), purpose: 'SAMPLE' }) as const;

/**
 * Queues the demo trader's history, once for real time and once for each practice. They are ordinary
 * replays, so they go on after a restart and are graded like any other. RULES, so nothing is spent.
 */
export async function ensureSampleHistory(needs: Needs, viewer: User): Promise<void> {
  const { prisma, queue, clock, practice, demoCompanies } = needs;
  const where = samplesOf(needs, viewer.id);
  if (viewer.profile !== 'DEMO' || (await prisma.run.count({ where })) > 0) return;
  await underLock(prisma, 'sample history', async (transaction) => {
    if ((await transaction.run.count({ where })) > 0) return;
    const runs = await transaction.run.createManyAndReturn({
      select: { id: true },
      data: plan(clock.now(), demoCompanies).map((terms) => ({
        ...terms,
        ...where,
        kind: 'ANALYZE' as const,
        engine: 'RULES' as const,
        outlook: 'MONTH' as const,
        replay: true,
        practice: practice !== null,
      })),
    });
    const behind = { ...queue, ownPriority: queue.ownPriority ?? PRIORITY };
    for (const { id } of runs) await enqueue(behind, transaction, 'runs', id);
  });
}

/** Null unless some of it is still to come. */
export async function sampleProgress(
  needs: Pick<Needs, 'prisma' | 'practice'>,
  ownerId: string,
): Promise<SampleProgress | null> {
  const where = samplesOf(needs, ownerId);
  const runs = await needs.prisma.run.findMany({ where, select: { status: true } });
  const done = runs.filter(({ status }) => !ACTIVE_STATUSES.includes(status)).length;
  return done < runs.length ? { done, total: runs.length } : null;
}
