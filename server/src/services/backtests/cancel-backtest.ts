import type { Backtest } from '../../db/generated/prisma/client.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';
import { CANCEL_CHANNEL } from '../runs/cancel-run.ts';
import { endBacktest, requireBacktest, type Finder } from './backtest-status.ts';

/** The days that it has stored stay. Cancelling twice is harmless. */
export async function cancelBacktest(
  desk: Finder & Pick<Desk, 'notifications'>,
  ownerId: string,
  id: string,
): Promise<Backtest> {
  const backtest = await requireBacktest(desk, ownerId, id);
  if (backtest.status === 'CANCELLED') return backtest;
  const cancelled = await endBacktest(desk, id, { status: 'CANCELLED' });
  if (!cancelled)
    throw new RefusedError('That backtest has already ended, so it cannot be cancelled.');
  await desk.notifications.notify(CANCEL_CHANNEL, [id]);
  return cancelled;
}
