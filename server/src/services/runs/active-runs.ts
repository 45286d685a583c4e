import type { Transaction } from '../../db/database.ts';
import { ACTIVE_STATUSES } from '../../domain/runs/run.ts';
import type { Instant } from '../../domain/time/instant.ts';

export async function hasActiveRunsSince(prisma: Transaction, since: Instant): Promise<boolean> {
  const where = { status: { in: [...ACTIVE_STATUSES] }, createdAt: { gte: new Date(since) } };
  return (await prisma.run.count({ where })) > 0;
}
