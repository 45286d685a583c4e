import type { Transaction } from '../../db/database.ts';
import { ACTIVE } from '../../db/runs/active.ts';
import type { Instant } from '../../domain/time/instant.ts';

export async function hasActiveRunsSince(prisma: Transaction, since: Instant): Promise<boolean> {
  const where = { ...ACTIVE, createdAt: { gte: new Date(since) } };
  return (await prisma.run.count({ where })) > 0;
}
