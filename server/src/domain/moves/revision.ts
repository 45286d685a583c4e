import { formatChange } from '../text/formats.ts';
import type { MoveStatistics } from './move.ts';

type Figures = Pick<MoveStatistics, 'change' | 'benchmarkChange' | 'isAnomaly' | 'unfinished'>;

/** During the session, less than this would only send approved drafts back at every scan. */
const SESSION_STEP = 0.01;

/** Whether words about the earlier figures could be untrue of the later ones. */
export function figuresDiffer(earlier: Figures, later: Figures): boolean {
  return (
    formatChange(earlier.change) !== formatChange(later.change) ||
    earlier.isAnomaly !== later.isAnomaly ||
    earlier.unfinished !== later.unfinished ||
    (earlier.benchmarkChange === null && later.benchmarkChange !== null)
  );
}

/** Whether a scan puts what it has measured in the place of a stored move. */
export function scanRevises(stored: Figures, measured: Figures): boolean {
  // A benchmark that is down must not take its part out of a move, except to bring in the close.
  const lostBenchmark = stored.benchmarkChange !== null && measured.benchmarkChange === null;
  if (stored.unfinished !== measured.unfinished) return stored.unfinished;
  if (lostBenchmark) return false;
  if (!stored.unfinished || !stored.isAnomaly) return figuresDiffer(stored, measured);
  return Math.abs(measured.change - stored.change) >= SESSION_STEP;
}
