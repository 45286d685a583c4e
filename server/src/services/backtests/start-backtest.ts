import { termsFrom } from '../../db/backtests/backtest-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { Backtest } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import { enqueue } from '../../db/queue.ts';
import { ACTIVE } from '../../db/runs/active.ts';
import type { BacktestRequest } from '../../domain/backtests/terms.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';
import {
  announceBacktest,
  requireBacktest,
  updateBacktest,
  type Finder,
} from './backtest-status.ts';
import { checkEngine, planBacktest, type PlanNeeds } from './plan-backtest.ts';

type Needs = PlanNeeds & Finder & Pick<Desk, 'queue'>;

/** For one user. A process works on one at a time, and the others wait. */
export const MAX_ACTIVE = 5;

function enqueued(
  { prisma, queue }: Needs,
  ownerId: string,
  store: (transaction: Transaction) => Promise<Backtest>,
): Promise<Backtest> {
  return underLock(prisma, `backtests ${ownerId}`, async (transaction) => {
    if ((await transaction.backtest.count({ where: { ownerId, ...ACTIVE } })) >= MAX_ACTIVE)
      throw new RefusedError(
        `You have ${MAX_ACTIVE} backtests under way, which is the most. Wait for one, or cancel it.`,
      );
    const backtest = await store(transaction);
    await enqueue(queue, transaction, 'backtests', backtest.id);
    return backtest;
  });
}

export async function startBacktest(
  needs: Needs,
  ownerId: string,
  request: BacktestRequest,
): Promise<Backtest> {
  const { terms, endsAt, notices, decisionCount } = await planBacktest(needs, request);
  const { limits, from, to, ...rest } = terms;
  const period = { from: toColumn(from), to: toColumn(to), endsAt: toColumn(endsAt) };
  return enqueued(needs, ownerId, async (transaction) => {
    const backtest = await transaction.backtest.create({
      data: { ...rest, ...limits, ...period, ownerId, notices, plannedCount: decisionCount },
    });
    await announceBacktest(transaction, backtest);
    return backtest;
  });
}

/** Goes on from the last stored decision day. One that is under way is left as it is. */
export async function resumeBacktest(needs: Needs, ownerId: string, id: string): Promise<Backtest> {
  const backtest = await requireBacktest(needs, ownerId, id);
  if (backtest.finishedAt === null) return backtest;
  if (!isResumable(backtest))
    throw new RefusedError('That backtest has reached the end of its period.');
  checkEngine(needs, termsFrom(backtest));
  return enqueued(needs, ownerId, async (transaction) => {
    const queued = await updateBacktest(
      transaction,
      { id, status: { in: ['FAILED', 'CANCELLED'] } },
      { status: 'QUEUED', failure: null, finishedAt: null },
    );
    if (!queued) throw new RefusedError('That backtest has just been resumed or deleted.');
    return queued;
  });
}

export function isResumable({ status, doneCount, plannedCount }: Backtest): boolean {
  return status === 'CANCELLED' || (status === 'FAILED' && doneCount < plannedCount);
}
