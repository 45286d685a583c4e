import { setImmediate } from 'node:timers/promises';
import type { Work } from '../domain/work/work.ts';

const SLICE_MS = 15;

/** Does the work in slices, between which the server answers. */
export async function paced<Result>(work: Work<Result>, onPause?: () => void): Promise<Result> {
  for (let sliceEnd = performance.now() + SLICE_MS; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    onPause?.();
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
