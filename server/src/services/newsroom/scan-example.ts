import { addDays, dayOf, type Day } from '../../domain/time/day.ts';
import type { Desk } from '../desk.ts';
import { findAnomalies } from '../moves/find-anomalies.ts';

export interface ScanExample {
  date: Day;
  symbols: string[];
}

type Needs = Pick<Desk, 'market' | 'settings' | 'clock' | 'demoCompanies'>;

/** Every company reports in each quarter. */
const SPAN_DAYS = 120;

async function reportsOf({ market }: Needs, symbol: string) {
  const instrument = (await market.history(symbol))?.value.instrument;
  if (!instrument) return [];
  return (await market.earningsDates(instrument)).value.map((date) => ({ instrument, date }));
}

/** Most days have no unusual move, so a first scan of today would show nothing. */
export async function findScanExample(needs: Needs): Promise<ScanExample | null> {
  const symbols = [...needs.demoCompanies];
  const yesterday = addDays(dayOf(needs.clock.now(), 'UTC'), -1);
  const earliest = addDays(yesterday, -SPAN_DAYS);
  const reports = (await Promise.all(symbols.map((symbol) => reportsOf(needs, symbol))))
    .flat()
    .filter(({ date }) => date >= earliest && date <= yesterday)
    .toSorted((one, other) => other.date.localeCompare(one.date));
  for (const { instrument, date } of reports) {
    const flagged = await findAnomalies(needs, instrument, { from: date, to: date });
    if (flagged.length > 0) return { date, symbols };
  }
  return null;
}
