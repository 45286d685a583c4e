import { setImmediate } from 'node:timers/promises';
import type { Prisma, PrismaClient } from '../generated/prisma/client.ts';
import { CALL_PARTS, type CallRow } from '../grading/call-rows.ts';

type Where = Prisma.RecordedCallWhereInput;

/** Few enough for the embedded database to let other requests in between. */
const BATCH = 500;

/** It differs once a call has been added, reviewed or erased. */
export async function readEdition(prisma: PrismaClient, where: Where): Promise<string> {
  const totals = await prisma.recordedCall.aggregate({
    where,
    _count: true,
    _sum: { revision: true },
    _max: { createdAt: true },
  });
  return JSON.stringify(totals);
}

/** The latest `asOf` first. It reads only those that `earlier` lacks, or has at another revision. */
export async function readCallRows(
  prisma: PrismaClient,
  where: Where,
  earlier: readonly CallRow[],
): Promise<CallRow[]> {
  const wanted = await prisma.recordedCall.findMany({
    where,
    select: { id: true, revision: true },
    orderBy: [{ asOf: 'desc' }, { id: 'desc' }],
  });
  const rows = new Map(earlier.map((row) => [row.id, row]));
  const changed = wanted.filter(({ id, revision }) => rows.get(id)?.revision !== revision);
  while (changed.length > 0) {
    const id = { in: changed.splice(0, BATCH).map((call) => call.id) };
    for (const row of await prisma.recordedCall.findMany({ where: { id }, include: CALL_PARTS }))
      rows.set(row.id, row);
    await setImmediate();
  }
  return wanted.flatMap(({ id }) => rows.get(id) ?? []);
}
