import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { asTradedFactor, type Split } from '../../src/domain/market/price-history.ts';
import type { Day } from '../../src/domain/time/day.ts';

type Row = Record<string, string>;

const PRICE_COLUMNS = ['open', 'high', 'low', 'close', 'adj_close'];
const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
const scaled = (cell: string | undefined, factor: number) =>
  cell ? String(Number(cell) * factor) : '';

function csvOf(all: Row[], kept: Row[]): string {
  const lines = [Object.keys(all[0] ?? {}), ...kept.map((row) => Object.values(row))];
  return `${lines.map((cells) => cells.map(quoted).join()).join('\n')}\n`;
}

/**
 * A market folder's files as they would have stood at that day's close: no later price, filing,
 * dividend or split, and no price adjusted for one. Scheduled earnings dates stay, and news is left out.
 */
export async function filesAsOf(directory: string, day: Day): Promise<Record<string, string>> {
  const text = (name: string) => readFile(path.join(directory, name), 'utf8');
  const rowsOf = async (name: string) => parse<Row>(await text(name), { columns: true });
  const [actions, filings] = [
    await rowsOf('corporate_actions.csv'),
    await rowsOf('quarterly_filings.csv'),
  ];
  const laterSplitsOf = (symbol = '') => {
    const splits = actions
      .filter((row) => row.symbol === symbol && row.type === 'split')
      .map((row): Split => ({ date: row.ex_date ?? '', ratio: Number(row.value) }));
    return asTradedFactor(splits, day);
  };
  const known = actions
    .filter(({ ex_date: date = '' }) => date <= day)
    .map((row) =>
      row.type === 'split' ? row : { ...row, value: scaled(row.value, laterSplitsOf(row.symbol)) },
    );
  const files: Record<string, string> = {
    'instruments.csv': await text('instruments.csv'),
    'earnings_dates.csv': await text('earnings_dates.csv'),
    'corporate_actions.csv': csvOf(actions, known),
    'quarterly_filings.csv': csvOf(
      filings,
      filings.filter(({ filing_date: date = '' }) => date <= day),
    ),
  };
  for (const name of await readdir(path.join(directory, 'prices'))) {
    const all = await rowsOf(`prices/${name}`);
    const bars = all.filter(({ date = '' }) => date <= day);
    const split = laterSplitsOf(path.basename(name, '.csv'));
    const laterDividends = Number(bars.at(-1)?.close) / Number(bars.at(-1)?.adj_close) || 1;
    for (const bar of bars) {
      for (const column of PRICE_COLUMNS) bar[column] = scaled(bar[column], split);
      bar.adj_close = scaled(bar.adj_close, laterDividends);
      bar.volume = scaled(bar.volume, 1 / split);
    }
    files[`prices/${name}`] = csvOf(all, bars);
  }
  return files;
}
