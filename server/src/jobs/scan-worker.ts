import { ABANDONED_SCANS_QUEUE, SCANS_CHANNEL, SCANS_QUEUE, type ScanJob } from '../db/queue.ts';
import type { Desk } from '../services/desk.ts';
import { conductScan } from '../services/scans/conduct-scan.ts';
import { endScan } from '../services/scans/scan-status.ts';

/** A scan waits for its runs, so it must not take one of their workers. */
export async function startScanWorker(desk: Desk): Promise<{ stop: () => Promise<void> }> {
  const { queue, notifications, prisma, logger } = desk;
  const { boss, ownPriority } = queue;
  const stopping = new AbortController();
  const only = ownPriority === null ? {} : { minPriority: ownPriority, maxPriority: ownPriority };

  const workerId = await boss.work<ScanJob>(SCANS_QUEUE, only, async (jobs) => {
    for (const { data, signal: lost } of jobs) {
      const signal = AbortSignal.any([lost, stopping.signal]);
      await conductScan(desk, data.scanId, signal).catch((err: unknown) => {
        if (!signal.aborted) logger.error({ err }, `The scan ${data.scanId} was interrupted`);
        throw err;
      });
    }
  });
  await notifications.listen(SCANS_CHANNEL, { onNotification: () => boss.notifyWorker(workerId) });
  await boss.work<ScanJob>(ABANDONED_SCANS_QUEUE, { pollingIntervalSeconds: 10 }, async (jobs) => {
    for (const { data } of jobs) await endScan(prisma, data.scanId, 'FAILED');
  });
  return {
    /** A scan that is under way goes on at the next start. */
    async stop() {
      const stopped = boss.offWork(SCANS_QUEUE);
      stopping.abort();
      await stopped;
    },
  };
}
