import type { MoveInTime } from '../server/src/domain/moves/evidence.ts';
import type { MoveStatistics } from '../server/src/domain/moves/move.ts';
import { moveWindow } from '../server/src/domain/moves/news-timing.ts';
import type { Article } from '../server/src/domain/news/article.ts';
import type { ReferenceStock } from './reference-stocks.ts';

const FEWEST_HEADLINES = 5;
const SMALLEST_POOL = 30;
const QUIET_DAYS_FROM_REPORT = 5;

export interface NewsCase {
  move: MoveInTime;
  statistics: MoveStatistics;
  /** The timed headlines from close to close. */
  headlines: Article[];
  /** The same stock's timed headlines from quiet days. */
  pool: Article[];
  heldOut: boolean;
}

/** The stock's earnings moves that have enough headlines, and enough to draw a placebo from. */
export function newsCases(stock: ReferenceStock): NewsCase[] {
  const { instrument, reports, heldOut } = stock;
  const timed = stock.headlines.filter((article) => !article.dateOnly);
  if (timed.length === 0) return [];
  const days = stock.days.flatMap((statistics, index) => {
    const previousDay = stock.days[index - 1]?.date;
    if (!previousDay) return [];
    const window = moveWindow(instrument, { previousDay, day: statistics.date }, Infinity);
    const headlines = timed.filter(
      ({ publishedAt }) => publishedAt && publishedAt > window.from && publishedAt <= window.to,
    );
    const score = Math.abs(statistics.abnormalScore ?? Number.NaN);
    const move = { instrument, change: statistics.change, window };
    return [{ move, statistics, headlines, index, score }];
  });

  const pool = days
    .filter(({ score, move }) => score < 1 && Math.abs(move.change) < 0.02)
    .filter(({ index }) => reports.every((at) => Math.abs(at - index) > QUIET_DAYS_FROM_REPORT))
    .flatMap((day) => day.headlines);
  if (pool.length < SMALLEST_POOL) return [];
  return days
    .filter(({ index }) => reports.includes(index) || reports.includes(index - 1))
    .filter(({ score, headlines }) => score > 3 && headlines.length >= FEWEST_HEADLINES)
    .map(({ move, statistics, headlines }) => ({ move, statistics, headlines, pool, heldOut }));
}
