import { triggerOf } from '../server/src/domain/moves/detectors.ts';
import type { MoveStatistics } from '../server/src/domain/moves/move.ts';
import { shareOf, type Figure } from './figure.ts';
import { referenceStocks } from './reference-stocks.ts';

const isFlagged = (day: MoveStatistics) => day.isAnomaly;
const hasHighZScore = (day: MoveStatistics) =>
  triggerOf({ ...day, detector: 'PRICE_Z_SCORE' }) !== null;

/** A report is caught when its day or the next is flagged. */
export async function detectorSuite(): Promise<Figure[]> {
  const stocks = await referenceStocks();
  const days = stocks.flatMap((stock) => stock.days);
  const reports = stocks.flatMap((stock) =>
    stock.reports.map((index) => stock.days.slice(index, index + 2)),
  );
  const large = days.filter((day) => Math.abs(day.change) > 0.07);
  return [
    shareOf('Days flagged', days, isFlagged, { atMost: 0.04 }),
    shareOf('Earnings reports caught', reports, (pair) => pair.some(isFlagged), { atLeast: 0.63 }),
    shareOf('Moves over 7 % caught', large, isFlagged, { atLeast: 1 }),
    shareOf(
      'Flags on days under 2 %',
      days.filter(isFlagged),
      (day) => Math.abs(day.change) < 0.02,
    ),
    shareOf('Price z-score: days flagged', days, hasHighZScore),
    shareOf('Price z-score: earnings reports caught', reports, (pair) => pair.some(hasHighZScore)),
    shareOf('Price z-score: moves over 7 % caught', large, hasHighZScore),
  ];
}
