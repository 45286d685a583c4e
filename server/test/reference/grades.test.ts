import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createFolderSource } from '../../src/adapters/folder/folder-source.ts';
import { gradeWindow } from '../../src/domain/grading/grade-window.ts';
import { readGradingPrices } from '../../src/services/grading/read-prices.ts';
import { marketOver } from '../support/market-over.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

/** Straight from the file, with none of Candor's code. */
function adjustedCloses(symbol: string): Map<string, number> {
  const text = readFileSync(sharedPath('market', 'prices', `${symbol}.csv`), 'utf8');
  const rows = text.trim().split('\n').slice(1);
  return new Map(rows.map((row) => [row.slice(0, 10), Number(row.split(',')[5])]));
}

describe.skipIf(lacksSharedData('grades on real prices'))('grades on real prices', () => {
  const market = marketOver(createFolderSource(sharedPath('market')));

  it.each(['NVDA', 'WMT', 'XOM'])('match the files for every day of %s', async (symbol) => {
    const prices = await readGradingPrices(market, symbol, Date.parse('2026-06-01'));
    if (!('own' in prices)) throw new Error(prices.reason);
    const [own, spy] = [adjustedCloses(symbol), adjustedCloses('SPY')];
    const days = [...own.keys()];
    expect(days.length).toBeGreaterThan(1000);
    const wrong = days.slice(0, -22).filter((day, index) => {
      const [entry = '', exit = ''] = [days[index + 1], days[index + 22]];
      const change = (closes: typeof own) =>
        Number(closes.get(exit)) / Number(closes.get(entry)) - 1;
      const { grade } = gradeWindow(prices, Date.parse(`${day}T22:00Z`), 21);
      return !(
        grade?.entryDate === entry &&
        grade.exitDate === exit &&
        Math.abs(grade.realizedReturn - change(own)) < 1e-12 &&
        Math.abs(Number(grade.alpha) - (change(own) - change(spy))) < 1e-12
      );
    });
    expect(wrong).toEqual([]);
  });
});
