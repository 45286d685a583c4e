import { RefusedError } from '../../domain/failures/refusals.ts';
import { ERASED } from '../runs/delete-run.ts';
import { announceBacktest, requireBacktest, type Finder } from './backtest-status.ts';

/** What its calls cost stays, so that deleting a backtest frees no budget. */
export async function deleteBacktest(desk: Finder, ownerId: string, id: string): Promise<void> {
  const backtest = await requireBacktest(desk, ownerId, id);
  await desk.prisma.$transaction(async (transaction) => {
    await transaction.modelCall.updateMany({ where: { backtestId: id }, data: ERASED });
    const where = { id, finishedAt: { not: null } };
    if ((await transaction.backtest.deleteMany({ where })).count === 0)
      throw new RefusedError('That backtest is still at work. Cancel it first.');
    await announceBacktest(transaction, backtest);
  });
}
