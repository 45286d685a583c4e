import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/prisma/client.ts';
import { newsroomUserId } from '../../db/newsroom/newsroom-row.ts';
import { enqueue } from '../../db/queue.ts';
import type { Day } from '../../domain/time/day.ts';
import { engineOf } from '../../settings/model-endpoints.ts';
import type { Desk } from '../desk.ts';

export type ScanRunNeeds = Pick<Desk, 'queue' | 'clock' | 'practice' | 'settings'>;

interface Finding {
  scanId: string;
  symbol: string;
  date: Day;
}

async function storeQueued(
  { queue, clock, practice, settings }: ScanRunNeeds,
  transaction: Transaction,
  { scanId, symbol, date }: Finding,
  terms: Pick<Prisma.RunUncheckedCreateInput, 'ownerId' | 'purpose' | 'personaKeys' | 'moveId'>,
): Promise<string> {
  const { id } = await transaction.run.create({
    data: {
      ...terms,
      scanId,
      kind: 'EXPLAIN',
      engine: engineOf(settings),
      symbols: [symbol],
      date: toColumn(date),
      asOf: toColumn(clock.now()),
      practice: practice !== null,
      practiceId: practice?.id,
    },
    select: { id: true },
  });
  await enqueue(queue, transaction, 'runs', id);
  return id;
}

/** A run that everyone may read, which seeks a move's cause and may write drafts. Gives its id. */
export async function enqueueNewsroomRun(
  needs: ScanRunNeeds,
  transaction: Transaction,
  finding: Finding & { personaKeys: readonly string[]; moveId?: string },
): Promise<string> {
  return storeQueued(needs, transaction, finding, {
    purpose: 'NEWSROOM',
    ownerId: await newsroomUserId(transaction),
    personaKeys: [...finding.personaKeys],
    moveId: finding.moveId ?? null,
  });
}

/** A private run that coaches one follower on a move whose cause is stored. Gives its id. */
export function enqueueCoachingRun(
  needs: ScanRunNeeds,
  transaction: Transaction,
  { ownerId, moveId, ...finding }: Finding & { ownerId: string; moveId: string },
): Promise<string> {
  const terms = { ownerId, moveId, personaKeys: [] };
  return storeQueued(needs, transaction, finding, { ...terms, purpose: 'COACHING' });
}
