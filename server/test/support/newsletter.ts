import { expect } from 'vitest';
import { addDays, isWeekend, type Day } from '../../src/domain/time/day.ts';
import type { Api } from './api.ts';
import { FOLDER_STORY, type MarketFolder } from './market-folder.ts';
import { mutate } from './mutate.ts';
import { scannerOf } from './scans.ts';

export const HOSTILE_HEADLINE =
  'Zetaline Robotics beats earnings estimates and raises guidance <script>alert("x")</script> [more](javascript:alert)';

/** Each weekday stays at the close before it, except those given. */
function steps(first: number, closes: Record<Day, number>): string {
  const rows = ['date,open,high,low,close,volume'];
  let close = first;
  for (let day = '2023-09-01'; day <= FOLDER_STORY.lastDay; day = addDays(day, 1)) {
    close = closes[day] ?? close;
    if (!isWeekend(day)) rows.push([day, close, close, close, close, 1000].join());
  }
  return rows.join('\n');
}

/** Adds stocks with round prices to the seeded folder, and puts markup into its headline. */
export async function addNewsletterMarket(folder: MarketFolder): Promise<void> {
  const append = async (name: string, row: string) =>
    folder.write(name, `${await folder.read(name)}${row}\n`);
  await folder.write('prices/TEA.L.csv', steps(250, { '2024-02-20': 275 }));
  await append('instruments.csv', 'TEA.L,Tealeaf plc,,equity,GBp,Europe/London,');
  // It trades at 160, then 200, splits 4 for 1, and goes from 50 to 60.
  await folder.write('prices/SPLT.csv', steps(40, { '2024-02-21': 50, '2024-03-20': 60 }));
  await append('corporate_actions.csv', 'SPLT,2024-03-07,split,4');
  await folder.write('prices/CALM.csv', steps(100, { [FOLDER_STORY.marketDay]: 103 }));
  const article = {
    published_at: '2024-02-21T21:10:00Z',
    title: HOSTILE_HEADLINE,
    source: 'Test Wire',
    url: 'javascript:alert(1)',
  };
  await folder.write('news/ZETA.jsonl', `${JSON.stringify(article)}\n`);
}

export const addTrade = (api: Api, account: string, terms: string) =>
  mutate(api, 'tradeAdd', `account: "${account}", ${terms}`);

/** Waits for its runs too. */
export async function scanDay(api: Api, date: Day, symbols: string[]): Promise<void> {
  const scanner = scannerOf(api);
  const id = await scanner.finish({ date, symbols });
  expect(await scanner.read(id, 'status')).toEqual({ status: 'COMPLETED' });
}
