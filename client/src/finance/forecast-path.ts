import type { CandleFragment, ForecastFragment } from '../api/generated.ts';
import { addDays, isWeekend } from './dates.ts';

/**
 * The forecast day by day from the last close, and the band of ordinary noise about that close,
 * which widens as the square root of time. Holidays are not known, so the dates are approximate.
 */
export function forecastPath(
  bars: Pick<CandleFragment, 'date' | 'close'>[],
  { expectedReturn, noiseBand, tradingDays }: Omit<ForecastFragment, 'method'>,
) {
  const last = bars.at(-1);
  if (!last) return [];
  const tradesDaily = bars.some(({ date }) => isWeekend(date));
  const days = [last.date];
  for (let day = addDays(last.date, 1); days.length <= tradingDays; day = addDays(day, 1)) {
    if (tradesDaily || !isWeekend(day)) days.push(day);
  }
  return days.map((day, index) => {
    const elapsed = index / tradingDays;
    const noise = noiseBand * Math.sqrt(elapsed);
    return {
      day,
      expected: last.close * (1 + expectedReturn * elapsed),
      upper: last.close * (1 + noise),
      lower: last.close * (1 - noise),
    };
  });
}
