import { setImmediate } from 'node:timers/promises';
import type { Work } from '../domain/time/work.ts';

const SLICE_MS = 20;

/** Does the work in slices, between which the server answers. */
export async function paced<Result>(work: Work<Result>): Promise<Result> {
  for (let sliceEnd = performance.now() + SLICE_MS; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
