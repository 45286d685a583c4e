import { isSimulated, type Instrument } from '../../domain/market/instrument.ts';
import { sessionOf } from '../../domain/market/sessions.ts';
import { addDays, type Day } from '../../domain/time/day.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import { requireHistory } from '../runs/check-symbols.ts';
import { findAnomalies, type AnomalyNeeds } from './find-anomalies.ts';

/** Well-known names first; a folder that has neither offers the first stock that a search by letter finds. */
const EXAMPLE_QUERIES = {
  real: ['NVDA', 'AAPL', ...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('')],
  simulated: ['ACME.DEMO'],
};
const EXAMPLE_SPAN_DAYS = 730;

async function exampleOf(
  needs: AnomalyNeeds,
  symbol: string,
): Promise<{ instrument: Instrument; date: Day } | null> {
  const { instrument, bars } = await requireHistory(needs.market, symbol);
  const to = bars.at(-1)?.date;
  if (to === undefined) return null;
  const flagged = await findAnomalies(needs, instrument, {
    from: addDays(to, -EXAMPLE_SPAN_DAYS),
    to,
  });
  const days = flagged
    .filter((day) => !day.unfinished)
    .toSorted((one, other) => Math.abs(other.change) - Math.abs(one.change))
    .map((day) => day.date);
  const reports = await needs.market.earningsDates(instrument).then(
    ({ value }) => value,
    (): Day[] => [],
  );
  const followsReport = (day: Day) => reports.includes(day) || reports.includes(addDays(day, -1));
  for (const date of [...days.filter(followsReport), ...days]) {
    const { closesAt } = sessionOf(instrument, date);
    const news = await needs.market
      .headlines(instrument, { from: closesAt - DAY_MS, to: closesAt }, { plentifulOnly: true })
      .catch(() => null);
    if (news && news.value.length > 0) return { instrument, date };
  }
  return { instrument, date: days[0] ?? to };
}

/** A good first run: the largest recent move that has results and headlines, or else headlines, or else neither. */
export async function findExample(
  needs: AnomalyNeeds,
  simulated: boolean,
): Promise<{ instrument: Instrument; date: Day } | null> {
  for (const query of EXAMPLE_QUERIES[simulated ? 'simulated' : 'real']) {
    const symbol = (await needs.market.history(query))
      ? query
      : (await needs.market.search(query)).find(
          (match) => match.type === 'EQUITY' && !isSimulated(match.symbol),
        )?.symbol;
    if (symbol !== undefined) return exampleOf(needs, symbol);
  }
  return null;
}
