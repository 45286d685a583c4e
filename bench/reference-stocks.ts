import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { createFolderSource } from '../server/src/adapters/folder/folder-source.ts';
import type { Instrument } from '../server/src/domain/market/instrument.ts';
import type { MoveStatistics } from '../server/src/domain/moves/move.ts';
import { measuredDays } from '../server/src/domain/moves/statistics.ts';
import type { Article } from '../server/src/domain/news/article.ts';
import { ALL_TIME } from '../server/test/support/market-over.ts';
import { sharedPath } from '../server/test/support/shared-data.ts';

/** From the first day that has 120 returns before it. */
const RANGE = { from: '2021-06-28', to: '9999-12-31' };
const LISTINGS = z.array(z.object({ symbol: z.string(), type: z.string() }));

export interface ReferenceStock {
  instrument: Instrument;
  days: MoveStatistics[];
  /** For each earnings report, the position in `days` of its day, or of the first trading day after. */
  reports: number[];
  headlines: Article[];
  /** The headline rules were written with only every other stock's headlines in view. */
  heldOut: boolean;
}

export async function stockSymbols(): Promise<string[]> {
  const listings = await readFile(sharedPath('market', 'instruments.csv'));
  return LISTINGS.parse(parse(listings, { columns: true }))
    .filter(({ type }) => type === 'equity')
    .map(({ symbol }) => symbol)
    .toSorted();
}

/** Every stock of the reference folder, read and measured by the product's own code. */
export async function referenceStocks(): Promise<ReferenceStock[]> {
  const source = createFolderSource(sharedPath('market'));
  const { signal } = new AbortController();
  const symbols = await stockSymbols();
  const benchmark = await source.history('SPY', signal);

  return Promise.all(
    symbols.map(async (symbol, position) => {
      const history = await source.history(symbol, signal);
      if (!history) throw new Error(`The reference folder has no prices for ${symbol}.`);
      const { instrument } = history;
      const days = measuredDays(history, benchmark, RANGE, 'ABNORMAL_RETURN');
      const reports = (await source.earningsDates(instrument, signal))
        .filter((date) => date >= RANGE.from)
        .map((date) => days.findIndex((day) => day.date >= date))
        .filter((index) => index >= 0);
      const headlines = await source.headlines(instrument, ALL_TIME, signal);
      return { instrument, days, reports, headlines, heldOut: position % 2 === 1 };
    }),
  );
}
