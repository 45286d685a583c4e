import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '../server/test/support/api.ts';
import { timed } from './measure.ts';

/** Times the work, and meanwhile asks the database something small again and again. */
export async function probed<Result>(api: Api, everyMs: number, work: () => Promise<Result>) {
  const done = new AbortController();
  const waits: number[] = [];
  async function probe() {
    while (!done.signal.aborted) {
      waits.push((await timed(() => api.query('{ runs { totalCount } }'))).ms);
      await sleep(everyMs);
    }
  }
  const [outcome] = await Promise.all([timed(work).finally(() => done.abort()), probe()]);
  return { ...outcome, waits, worstMs: Math.max(...waits) };
}
