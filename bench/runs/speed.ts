import { max, median, sum } from 'simple-statistics';
import { apiOf, collect } from '../../server/test/support/api.ts';
import type { ReceivedRequest } from '../../server/test/support/model-server.ts';
import type { Outlook } from '../../server/src/domain/decisions/depths.ts';
import { addDays, isWeekend } from '../../server/src/domain/time/day.ts';
import type { Measure } from '../measure.ts';
import { CALL_MS, serveDesk } from './served-desk.ts';

/** PRO has three stages of calls, one after another. */
const FLOOR_MS = 3 * CALL_MS;
const CHARACTERS_PER_TOKEN = 4;
const WARM_UP_RUNS = 2;

const FIVE = ['AAPL', 'MSFT', 'AMZN', 'JPM', 'CAT'];
const TIMED_RUNS = 7;
/** A new day for each run, so that the cache is asked and has nothing. */
const DAYS = Array.from({ length: 40 }, (_, index) => addDays('2025-05-12', index)).filter(
  (day) => !isWeekend(day),
);

const promptCharacters = ({ prompt, body }: ReceivedRequest) =>
  prompt.length + JSON.stringify(body.response_format).length;

export async function speedSuite(): Promise<Measure[]> {
  const desk = await serveDesk();
  const api = apiOf(desk.server);

  async function timeRuns(symbols: string[], outlook: Outlook, calls: number) {
    const runs: { ratio: number; tokens: number }[] = [];
    for (const day of DAYS) {
      const before = desk.model.requests.length;
      const startedAt = performance.now();
      const id = await api.start('analyze', {
        symbols,
        outlook,
        asOf: `${day}T21:00:00Z`,
        fresh: false,
      });
      const events = await collect(api.events(id), ({ type }) => type === 'RUN_COMPLETED');
      const ratio = (performance.now() - startedAt) / FLOOR_MS;
      const requests = desk.model.requests.slice(before);
      if (events.some(({ type }) => type.endsWith('FAILED')))
        throw new Error(`A step failed as of ${day}`);
      // On a day when an analyst has no data, the run is an easier one.
      if (requests.length !== calls) continue;
      const replies = JSON.stringify(await api.read(id, 'transcript { reply }'));
      runs.push({
        ratio,
        tokens: (sum(requests.map(promptCharacters)) + replies.length) / CHARACTERS_PER_TOKEN,
      });
      if (runs.length === WARM_UP_RUNS + TIMED_RUNS) return runs.slice(WARM_UP_RUNS);
    }
    throw new Error(`Too few days give ${calls} calls`);
  }

  try {
    const five = (await timeRuns(FIVE, 'WEEK', 31)).map((run) => run.ratio);
    const one = await timeRuns(['AAPL'], 'MONTH', 7);
    const ratios = one.map((run) => run.ratio);
    return [
      {
        label: `One symbol, median of ${one.length}`,
        value: median(ratios),
        unit: '× the floor',
        atMost: 1.15,
      },
      { label: 'One symbol, slowest', value: max(ratios), unit: '× the floor' },
      {
        label: `Five symbols, median of ${five.length}`,
        value: median(five),
        unit: '× the floor',
        atMost: 1.4,
      },
      { label: 'Five symbols, slowest', value: max(five), unit: '× the floor' },
      {
        label: 'One PRO decision, the largest',
        value: Math.ceil(max(one.map((run) => run.tokens))),
        unit: 'tokens',
        atMost: 12_000,
      },
    ];
  } finally {
    await desk.close();
  }
}
