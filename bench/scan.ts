import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { isUsHoliday } from '../server/src/domain/market/us-holidays.ts';
import { addDays, dayOf, isWeekend, type Day } from '../server/src/domain/time/day.ts';
import { apiOf } from '../server/test/support/api.ts';
import { serveCandor } from '../server/test/support/candor-process.ts';
import { scannerOf } from '../server/test/support/scans.ts';
import { sharedPath } from '../server/test/support/shared-data.ts';
import { startYahooServer, type YahooListing } from '../server/test/support/yahoo-server.ts';
import type { Measure } from './measure.ts';

const SYMBOLS = 500;
/** Four years. Each listing is a stock's real prices, up to a day of its own. */
const BARS = 1000;
const NOT_STOCKS = ['BTC-USD', 'GSPC', 'IXIC', 'SPY', 'TNX', 'VIX'];

const resultSchema = z.object({
  status: z.literal('COMPLETED'),
  scannedCount: z.literal(SYMBOLS),
  failures: z.tuple([]),
  moves: z.array(z.object({ explanation: z.string() })),
});

function pricesOf(symbol: string): { close: number; volume: number }[] {
  const text = readFileSync(sharedPath('market', 'prices', `${symbol}.csv`), 'utf8');
  const [names = [], ...rows] = text
    .trim()
    .split(/\r?\n/u)
    .map((line) => line.split(','));
  const columnOf = (name: string) => names.findIndex((one) => one.toLowerCase() === name);
  const [close, volume] = [columnOf('close'), columnOf('volume')];
  return rows.map((row) => ({ close: Number(row[close]), volume: Number(row[volume]) }));
}

function latestSessions(): Day[] {
  const days: Day[] = [];
  for (let day = addDays(dayOf(Date.now(), 'UTC'), -1); days.length < BARS; day = addDays(day, -1))
    if (!isWeekend(day) && !isUsHoliday(day)) days.unshift(day);
  return days;
}

function listings(): YahooListing[] {
  const days = latestSessions();
  const barsOf = (prices: ReturnType<typeof pricesOf>, daysBack: number) =>
    prices
      .slice(0, prices.length - daysBack)
      .slice(-BARS)
      .map((bar, index, { length }) => ({ ...bar, date: days.at(index - length) ?? '' }));
  const stocks = readdirSync(sharedPath('market', 'prices'))
    .map((file) => path.basename(file, '.csv'))
    .filter((symbol) => !NOT_STOCKS.includes(symbol))
    .map(pricesOf);
  return [
    { symbol: 'SPY', type: 'ETF', bars: barsOf(pricesOf('SPY'), 0) },
    ...Array.from({ length: SYMBOLS }, (_, index) => ({
      symbol: `S${index}`,
      bars: barsOf(stocks[index % stocks.length] ?? [], Math.floor(index / stocks.length)),
    })),
  ];
}

/** The built server in a process of its own, on PGlite, with a loopback Yahoo and the RULES engine. */
export async function scanSuite(): Promise<Measure[]> {
  const yahoo = await startYahooServer(listings());
  const dataDir = mkdtempSync(path.join(tmpdir(), 'candor-bench-'));
  const server = await serveCandor({ DATA_DIR: dataDir, YAHOO_BASE_URL: yahoo.url });
  const scanner = scannerOf(apiOf(server));
  const symbols = Array.from({ length: SYMBOLS }, (_, index) => `S${index}`);

  async function timedScan() {
    const asked = yahoo.requests('chart').length;
    const start = performance.now();
    const id = await scanner.finish({ symbols });
    const seconds = Math.round((performance.now() - start) / 100) / 10;
    const fields = 'status scannedCount failures { message } moves { explanation }';
    const { moves } = resultSchema.parse(await scanner.read(id, fields));
    return { seconds, moves: moves.length, fetched: yahoo.requests('chart').length - asked };
  }

  try {
    const [first, cached] = [await timedScan(), await timedScan()];
    return [
      { label: '500 cached symbols', value: cached.seconds, unit: 's', atMost: 10 },
      { label: 'Prices fetched meanwhile', value: cached.fetched, unit: 'requests', atMost: 0 },
      { label: 'The first scan, which fetches and explains', value: first.seconds, unit: 's' },
      { label: 'Unusual days among them', value: first.moves, unit: 'moves' },
    ];
  } finally {
    await server.kill('SIGKILL');
    await yahoo.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
