import { Decimal } from 'decimal.js';
import { saveCalls } from '../../db/cost/call-rows.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import type { Meter } from '../cost/metered-model.ts';

/** Puts a chat's calls on its run's tab. `settled` resolves once they are recorded. */
export async function openChatMeter(prisma: PrismaClient, run: { id: string; ownerId: string }) {
  const { _sum } = await prisma.modelCall.aggregate({
    where: { runId: run.id },
    _sum: { charge: true },
  });
  const writes: Promise<unknown>[] = [];
  const meter: Meter = {
    tab: { total: new Decimal(_sum.charge?.toFixed() ?? 0) },
    answers: new Map(),
    cache: 'none',
    async save(records) {
      try {
        await saveCalls(prisma, run, records);
        return true;
      } catch (error) {
        // The run was deleted meanwhile. The charge still counts for the day, unstored.
        if ((await prisma.run.count({ where: { id: run.id } })) === 0) return false;
        throw error;
      }
    },
    later: (work) => void writes.push(work()),
  };
  return { meter, settled: () => Promise.all(writes) };
}
