import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { max } from 'simple-statistics';
import { apiOf, collect } from '../../server/test/support/api.ts';
import type { Measure } from '../measure.ts';
import { CALL_MS, serveDesk } from './served-desk.ts';

const RUN = { symbols: ['AAPL'], asOf: '2025-05-20T21:00:00Z', depth: 'MAX' };
/** One node of each stage. */
const NODES = ['market_data', 'news', 'bear', 'judge', 'manager', 'risk_gate'];

export async function recoverySuite(): Promise<Measure[]> {
  const desk = await serveDesk();

  async function secondsAfterKill(node: string): Promise<number> {
    const id = await apiOf(desk.server).start('analyze', RUN);
    await collect(apiOf(desk.server).events(id), (event) => event.node === node);
    const killedAt = performance.now();
    await desk.killAndRestart();
    const events = await collect(apiOf(desk.server).events(id));
    if (events.at(-1)?.type !== 'RUN_COMPLETED')
      throw new Error(`The run killed at ${node} did not complete`);
    return (performance.now() - killedAt) / 1000;
  }

  async function secondsToAbort(): Promise<number> {
    const api = apiOf(desk.server);
    desk.model.respond = () => ({ interrupt: 'stall' });
    desk.model.requests.length = 0;
    const id = await api.start('analyze', RUN);
    await sleep(3 * CALL_MS);
    const aborts = desk.model.requests.map(({ signal }) => once(signal, 'abort'));
    if (aborts.length === 0) throw new Error('No call was in flight');
    const cancelledAt = performance.now();
    await Promise.all([api.cancel(id), ...aborts]);
    return (performance.now() - cancelledAt) / 1000;
  }

  try {
    const recoveries: number[] = [];
    for (const node of NODES) recoveries.push(await secondsAfterKill(node));
    return [
      {
        label: `From kill -9 to the run's end, slowest of ${NODES.length} nodes`,
        value: max(recoveries),
        unit: 's',
        atMost: 20,
      },
      {
        label: 'From runCancel to the last call aborted',
        value: await secondsToAbort(),
        unit: 's',
        atMost: 1,
      },
    ];
  } finally {
    await desk.close();
  }
}
