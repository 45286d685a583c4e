import { afterAll, beforeEach } from 'vitest';
import { addDays, isWeekend, type Day } from '../../src/domain/time/day.ts';
import { SECOND_MS } from '../../src/domain/time/instant.ts';
import type { ClockStep } from '../../src/domain/practice/practice-time.ts';
import type { Environment } from '../../src/settings/settings.ts';
import { apiOf } from './api.ts';
import { writeFolder } from './market-folder.ts';
import { advanceClock } from './practice.ts';
import { startTestServer } from './test-server.ts';
import { traderOf } from './trader.ts';

/** After the close of a Friday. */
const START = Date.parse('2024-03-01T22:30:00Z');

type Prices = [open: number, high: number, low: number, close: number];

/** Each weekday stays at the close before it, except those given. */
function prices(first: number, days: Record<Day, Prices> = {}, last = '2024-04-30'): string {
  const rows = ['date,open,high,low,close,volume'];
  let close = first;
  for (let day = '2023-09-01'; day <= last; day = addDays(day, 1)) {
    if (isWeekend(day)) continue;
    const bar = days[day] ?? [close, close, close, close];
    close = bar[3];
    rows.push([day, ...bar, 1000].join());
  }
  return rows.join('\n');
}

const FILES = {
  'prices/FLAT.csv': prices(100),
  'prices/GAP.csv': prices(100, {
    '2024-03-04': [110, 115, 104, 112],
    '2024-03-05': [108, 109, 96, 98],
    '2024-03-06': [80, 82, 78, 80],
  }),
  // It trades at 200 until it splits 4 for 1, and then pays 0.25 a share.
  'prices/SPLT.csv': prices(50, { '2024-03-20': [50, 60, 50, 60] }),
  'prices/GONE.csv': prices(100, {}, '2024-02-28'),
  'prices/SPY.csv': prices(400, { '2024-03-05': [400, 408, 400, 408] }),
  'prices/GSPC.csv': prices(5000),
  'prices/TEA.L.csv': prices(250),
  'prices/GBPUSD=X.csv': prices(1.25, { '2024-03-06': [1.25, 1.3, 1.25, 1.3] }),
  'prices/7777.T.csv': prices(3000),
  'instruments.csv': 'symbol,type,currency\nTEA.L,equity,GBp\n^GSPC,index,USD\n',
  'corporate_actions.csv':
    'symbol,ex_date,type,value\nSPLT,2024-03-07,split,4\nSPLT,2024-03-12,dividend,0.25\n',
};

/**
 * For one test file: the real server over daily files of round prices. Each test gets a practice
 * of its own, and with it new accounts.
 */
export async function startRoundMarket(environment: Environment = {}) {
  const folder = await writeFolder(FILES);
  const server = await startTestServer({ MARKET_DATA_DIR: folder.directory, ...environment });
  const api = apiOf(server);
  let begun = 0;
  const now = () => new Date(START - begun * SECOND_MS).toISOString();
  const restart = (changed: Environment = {}) =>
    server.restart({ environment: { CANDOR_NOW: now(), ...changed } });
  beforeEach(() => {
    begun += 1;
    return restart();
  });
  afterAll(async () => {
    await server.stop();
    await folder.remove();
  });
  return {
    server,
    api,
    folder,
    trader: traderOf(api),
    /** Within the same practice. */
    restart,
    /** The settings of the running server. */
    environment: () => ({ ...server.environment, CANDOR_NOW: now() }),
    advance: async (by: ClockStep, times = 1) => {
      for (let step = 0; step < times; step += 1) await advanceClock(api, by);
    },
  };
}
