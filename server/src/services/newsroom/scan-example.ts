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

async function resultDays(needs: Needs, symbol: string, to: Day): Promise<Day[]> {
  const instrument = (await needs.market.history(symbol))?.value.instrument;
  if (!instrument) return [];
  const reports = (await needs.market.earningsDates(instrument)).value;
  const flagged = await findAnomalies(needs, instrument, { from: addDays(to, -SPAN_DAYS), to });
  return flagged.map(({ date }) => date).filter((date) => reports.includes(date));
}

/** Most days have no unusual move, so a first scan of today would show nothing. */
export async function findScanExample(needs: Needs): Promise<ScanExample | null> {
  const symbols = [...needs.demoCompanies];
  const yesterday = addDays(dayOf(needs.clock.now(), 'UTC'), -1);
  const days = await Promise.all(symbols.map((symbol) => resultDays(needs, symbol, yesterday)));
  const date = days.flat().toSorted().at(-1);
  return date === undefined ? null : { date, symbols };
}
