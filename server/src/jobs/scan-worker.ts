import type { Desk } from '../services/desk.ts';
import { conductScan } from '../services/scans/conduct-scan.ts';
import { endScan } from '../services/scans/scan-status.ts';
import type { Job } from './repeat.ts';
import { startSoloWorker } from './solo-worker.ts';

/** A scan waits for its runs, so it must not take one of their workers. */
export function startScanWorker(desk: Desk): Promise<Job> {
  return startSoloWorker(desk, 'scans', {
    conduct: (id, signal) => conductScan(desk, id, signal),
    abandon: (id) => endScan(desk.prisma, id, 'FAILED'),
  });
}
