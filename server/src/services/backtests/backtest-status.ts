import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import type { Backtest, Prisma } from '../../db/generated/prisma/client.ts';
import { ACTIVE } from '../../db/runs/active.ts';
import { NotFoundError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';

export type Finder = Pick<Desk, 'prisma' | 'clock' | 'practice'>;

/** On a practice clock, a backtest that ends later would give the future away. */
export function knownBacktests({ clock, practice }: Finder, ownerId: string) {
  return { ownerId, ...(practice && { endsAt: { lte: toColumn(clock.now()) } }) };
}

export function findBacktest(desk: Finder, ownerId: string, id: string): Promise<Backtest | null> {
  return desk.prisma.backtest.findFirst({ where: { id, ...knownBacktests(desk, ownerId) } });
}

export async function requireBacktest(desk: Finder, ownerId: string, id: string) {
  const backtest = await findBacktest(desk, ownerId, id);
  if (!backtest) throw new NotFoundError('There is no backtest with that id.');
  return backtest;
}

export function announceBacktest(transaction: Transaction, backtest: Backtest): Promise<void> {
  const { id, ownerId, symbols } = backtest;
  return appendEvent(transaction, { topic: 'BACKTEST', subjectId: id, ownerId, symbols });
}

/** Changes and announces the backtest if it matches. Gives it as it then is, or null. */
export async function updateBacktest(
  transaction: Transaction,
  where: Prisma.BacktestWhereInput & { id: string },
  data: Prisma.BacktestUpdateManyMutationInput,
): Promise<Backtest | null> {
  const [changed = null] = await transaction.backtest.updateManyAndReturn({ where, data });
  if (changed) await announceBacktest(transaction, changed);
  return changed;
}

/** Null if it had ended already. */
export function endBacktest(
  { prisma }: Pick<Desk, 'prisma'>,
  id: string,
  ending: { status: 'COMPLETED' | 'CANCELLED' } | { status: 'FAILED'; failure: string },
): Promise<Backtest | null> {
  return prisma.$transaction((transaction) =>
    updateBacktest(transaction, { id, ...ACTIVE }, { ...ending, finishedAt: new Date() }),
  );
}
