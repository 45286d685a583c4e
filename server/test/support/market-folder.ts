import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { addDays, daysBetween, isWeekend, type Day } from '../../src/domain/time/day.ts';

/** What the seeded folder holds. Its companies are made up, and every weekday is a trading day. */
export const FOLDER_STORY = {
  firstDay: '2023-01-02',
  lastDay: '2024-06-28',
  /** Has news, social posts, filings, earnings dates and the split. */
  symbol: 'ZETA',
  name: 'Zetaline Robotics Inc.',
  /** Has prices and nothing else. */
  quietSymbol: 'QUIL',
  /** Up 18 % on the results of the evening before. */
  earningsDay: '2024-02-22',
  /** Down 12 %, with no headline. */
  unexplainedDay: '2024-03-19',
  /** The benchmark rises 8 %, and both stocks go with it. */
  marketDay: '2024-04-10',
  /** 4 for 1, on an ordinary day. */
  splitDay: '2024-05-13',
  splitRatio: 4,
} as const;

export interface MarketFolder {
  /** For `MARKET_DATA_DIR` or `createFolderSource`. */
  directory: string;
  /** Names are relative, such as `prices/ZETA.csv`. */
  read(name: string): Promise<string>;
  write(name: string, content: string | Buffer): Promise<void>;
  remove(): Promise<void>;
}

/** A temporary folder that holds just these files. */
export async function writeFolder(files: Record<string, string | Buffer>): Promise<MarketFolder> {
  const directory = await mkdtemp(path.join(tmpdir(), 'candor-market-'));
  const folder: MarketFolder = {
    directory,
    read: (name) => readFile(path.join(directory, name), 'utf8'),
    async write(name, content) {
      await mkdir(path.dirname(path.join(directory, name)), { recursive: true });
      await writeFile(path.join(directory, name), content);
    },
    remove: () => rm(directory, { recursive: true, force: true }),
  };
  await Promise.all(Object.entries(files).map(([name, content]) => folder.write(name, content)));
  return folder;
}

const lines = (...rows: string[]) => `${rows.join('\n')}\n`;
const jsonLines = (objects: object[]) => lines(...objects.map((one) => JSON.stringify(one)));

function priceFiles(seed: number): Record<string, string> {
  const { firstDay, lastDay, earningsDay, unexplainedDay, marketDay } = FOLDER_STORY;
  const generator = xoroshiro128plus(seed);
  // Bounded, so that no day is unusual by chance, whatever the seed.
  const noise = (size: number) => (2 * uniformFloat64(generator) - 1) * size;
  const days = Array.from({ length: daysBetween(firstDay, lastDay) + 1 }, (_, index) =>
    addDays(firstDay, index),
  ).filter((day) => !isWeekend(day));
  const market = days.map((day) => (day === marketDay ? 0.08 : 0.0004 + noise(0.01)));

  function file(start: number, beta: number, spread: number, jumps: Record<Day, number> = {}) {
    let close = start;
    const rows = days.map((day, index) => {
      const open = close;
      close *= 1 + (jumps[day] ?? beta * (market[index] ?? 0) + noise(spread));
      const [high, low] = [Math.max(open, close) * 1.004, Math.min(open, close) * 0.996];
      const volume = Math.round((day in jumps ? 5e6 : 1e6) * (1 + noise(0.2)));
      const prices = [open, high, low, close, close].map((price) => price.toFixed(4));
      return [day, ...prices, volume].join();
    });
    return lines('date,open,high,low,close,adj_close,volume', ...rows);
  }

  return {
    'prices/ZETA.csv': file(40, 1.2, 0.012, { [earningsDay]: 0.18, [unexplainedDay]: -0.12 }),
    'prices/QUIL.csv': file(85, 1.05, 0.006),
    'prices/SPY.csv': file(410, 1, 0),
    'prices/GSPC.csv': file(4100, 1, 0.0002),
    'prices/IXIC.csv': file(12_500, 1.2, 0.003),
    'prices/VIX.csv': file(19, -2, 0.02),
    'prices/TNX.csv': file(3.9, 0, 0.01),
  };
}

const NEWS = [
  ['2024-01-16T14:05:00Z', 'Is Zetaline Robotics a stock to watch this year?'],
  ['2024-02-21T21:10:00Z', 'Zetaline Robotics beats earnings estimates and raises guidance'],
  ['2024-02-22T12:30:00Z', 'Zetaline shares surge after record quarterly revenue'],
  ['2024-02-22T13:00:00Z', 'Five kitchen gadgets for the spring'],
  ['2024-02-22', 'Zetaline Robotics closes at a record high'],
  ['2024-06-18T15:00:00Z', 'Zetaline Robotics wins a warehouse contract'],
  ['2024-06-26T11:45:00Z', 'Analyst upgrades Zetaline on strong orders'],
];

const POSTS = [
  ['2024-06-25T14:00:00Z', '$ZETA orders look strong, buying more'],
  ['2024-06-26T16:20:00Z', 'Bullish on $ZETA into the next report'],
  ['2024-06-27T18:40:00Z', '$ZETA feels overpriced to me'],
];

const OTHER_FILES = {
  'instruments.csv': lines(
    'symbol,name,aliases,type,currency,timezone,sector',
    `ZETA,${FOLDER_STORY.name},Zetaline,equity,USD,America/New_York,Technology`,
    'QUIL,Quillon Paper Company,,equity,USD,America/New_York,Basic Materials',
    'SPY,Broad Market Fund,,etf,USD,America/New_York,',
    '^GSPC,S&P 500,,index,USD,America/New_York,',
    '^IXIC,Nasdaq Composite,,index,USD,America/New_York,',
    '^VIX,Volatility index,,index,USD,America/New_York,',
    '^TNX,Ten-year yield,,index,USD,America/New_York,',
  ),
  'corporate_actions.csv': lines(
    'symbol,ex_date,type,value',
    `ZETA,${FOLDER_STORY.splitDay},split,${FOLDER_STORY.splitRatio}`,
  ),
  'earnings_dates.csv': lines(
    'symbol,report_date',
    ...['2023-10-25', '2024-02-21', '2024-04-24', '2024-07-24'].map((day) => `ZETA,${day}`),
  ),
  'quarterly_filings.csv': lines(
    'symbol,start_date,end_date,filing_date,acceptance_datetime,revenues,gross_profit,' +
      'operating_income_loss,net_income_loss,assets,liabilities,equity,' +
      'net_cash_flow_from_operating_activities',
    'ZETA,2023-01-01,2023-03-31,2023-04-27,,800000000,400000000,120000000,80000000,5000000000,3000000000,2000000000,110000000',
    'ZETA,2023-07-01,2023-09-30,2023-10-26,,880000000,450000000,150000000,95000000,5300000000,3100000000,2200000000,130000000',
    'ZETA,2024-01-01,2024-03-31,2024-04-25,2024-04-25T20:30:00Z,1000000000,550000000,200000000,120000000,6000000000,3600000000,2400000000,170000000',
  ),
  'news/ZETA.jsonl': jsonLines(
    NEWS.map(([published_at, title], index) => ({
      published_at,
      title,
      source: 'Test Wire',
      url: `https://news.example/zeta/${index}`,
    })),
  ),
  'social/ZETA.jsonl': jsonLines(POSTS.map(([posted_at, text]) => ({ posted_at, text }))),
};

/** A whole market folder that tells `FOLDER_STORY`. The same seed gives the same bytes. */
export function writeMarketFolder(seed = 7): Promise<MarketFolder> {
  return writeFolder({ ...priceFiles(seed), ...OTHER_FILES });
}
