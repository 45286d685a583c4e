import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { memoriesBehind, openCopy } from '../../db/memories/copy-rows.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import type { RemoteMemory } from '../../ports/memory-services.ts';
import { BATCH_SIZE, inBackground, type MeaningIndex, type Rejects } from './meaning-index.ts';

/** For how long a copy whose reply was lost may still turn up. */
const LATE_ARRIVAL_MS = 10 * MINUTE_MS;

/** Some results will be of another kind, or deleted here and not yet there. */
const SPARE_RESULTS = 30;

/** Only ids are taken from the service: what a memory says, and whose it is, are read here. */
export function remoteIndex(prisma: PrismaClient, remote: RemoteMemory): MeaningIndex {
  const copies = prisma.memoryCopy;

  async function deleteCopies(rejects: Rejects, stopping: AbortSignal): Promise<boolean> {
    const due = await copies.findMany({
      where: { memoryId: null, remoteId: { not: null }, id: { notIn: rejects.ids } },
      take: BATCH_SIZE,
    });
    for (const { id, remoteId } of due)
      await rejects.attempt(id, async () => {
        if (remoteId) await inBackground(stopping, (signal) => remote.remove(remoteId, signal));
        await copies.deleteMany({ where: { id } });
      });
    return due.length > 0;
  }

  /**
   * Adding twice would make two, so a copy whose reply was lost is first looked for. One that is
   * not there is parted from its memory, which is sent anew; should it arrive yet, it is deleted.
   */
  async function settleUnconfirmed(stopping: AbortSignal): Promise<boolean> {
    const unconfirmed = await copies.findMany({ where: { remoteId: null } });
    let foundAny = false;
    for (const ownerId of new Set(unconfirmed.map((copy) => copy.ownerId))) {
      const held = await inBackground(stopping, (signal) => remote.list(ownerId, signal));
      for (const { id, sentAt } of unconfirmed.filter((copy) => copy.ownerId === ownerId)) {
        const [where, remoteId] = [{ id, remoteId: null }, held.get(id)];
        foundAny ||= remoteId !== undefined;
        if (remoteId) await copies.updateMany({ where, data: { remoteId } });
        else if (Date.now() - sentAt.getTime() > LATE_ARRIVAL_MS)
          await copies.deleteMany({ where });
        else await copies.updateMany({ where, data: { memoryId: null } });
      }
    }
    return foundAny;
  }

  async function send(memory: { id: string; ownerId: string }, stopping: AbortSignal) {
    const copy = await openCopy(prisma, memory);
    if (!copy) return;
    const where = { id: copy.id };
    try {
      const remoteId = await inBackground(stopping, (signal) =>
        remote.add(memory.ownerId, copy.id, copy.text, signal),
      );
      await copies.updateMany({ where, data: { remoteId } });
    } catch (error) {
      if (error instanceof RefusedError) await copies.deleteMany({ where });
      throw error;
    }
  }

  async function sendCopies(rejects: Rejects, stopping: AbortSignal): Promise<boolean> {
    const due = await prisma.memory.findMany({
      where: { copy: null, id: { notIn: rejects.ids } },
      select: { id: true, ownerId: true },
      orderBy: { id: 'desc' },
      take: BATCH_SIZE,
    });
    for (const memory of due) await rejects.attempt(memory.id, () => send(memory, stopping));
    return due.length > 0;
  }

  return {
    async search(ownerId, text, { limit }, signal) {
      const remoteIds = await remote.search(ownerId, text, limit + SPARE_RESULTS, signal);
      return memoriesBehind(prisma, ownerId, remoteIds);
    },
    advance: async (rejects, stopping) =>
      (await deleteCopies(rejects, stopping)) ||
      (await settleUnconfirmed(stopping)) ||
      sendCopies(rejects, stopping),
    countWaiting: (ownerId) =>
      prisma.memory.count({
        where: { ownerId, OR: [{ copy: null }, { copy: { remoteId: null } }] },
      }),
  };
}
