import { Decimal } from 'decimal.js';
import { saveCalls } from '../../db/cost/call-rows.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import type { Meter } from '../cost/metered-model.ts';

/** With no run to be read with or deleted with, a prompt would only outlive the memories in it. */
const NO_TEXTS = { promptHash: '', systemPrompt: '', userPrompt: '', reply: '', output: null };

async function chargedTo(prisma: PrismaClient, runId: string | null): Promise<Decimal> {
  if (runId === null) return new Decimal(0);
  const { _sum } = await prisma.modelCall.aggregate({ where: { runId }, _sum: { charge: true } });
  return new Decimal(_sum.charge?.toFixed() ?? 0);
}

/**
 * Puts a chat's calls on its run's tab, or with no run on one of their own. `settled` resolves once
 * they are recorded.
 */
export async function openChatMeter(
  prisma: PrismaClient,
  run: { id: string | null; ownerId: string },
) {
  const writes: Promise<unknown>[] = [];
  const meter: Meter = {
    tab: { payer: run.ownerId, total: await chargedTo(prisma, run.id) },
    answers: new Map(),
    cache: 'none',
    async save(records) {
      try {
        await saveCalls(
          prisma,
          run,
          run.id ? records : records.map((call) => ({ ...call, ...NO_TEXTS })),
        );
        return true;
      } catch (error) {
        // The run was deleted meanwhile. The charge still counts for the day, unstored.
        if (run.id && (await prisma.run.count({ where: { id: run.id } })) === 0) return false;
        throw error;
      }
    },
    later: (work) => void writes.push(work()),
  };
  return { meter, settled: () => Promise.all(writes) };
}
