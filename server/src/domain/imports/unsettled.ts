import { largestGroups } from '../lists/groups.ts';
import { writeExact } from '../money/exact.ts';
import { counted } from '../text/formats.ts';
import type { FileReading, Question, ReadingChoices, SkippedRow } from './reading.ts';

const SETTLED_BY = {
  COLUMNS: 'columns',
  DATE_ORDER: 'dateOrder',
  DECIMAL_MARK: 'decimalMark',
  CURRENCY: 'currency',
  SHEET: 'sheet',
} as const satisfies Record<Question['about'], keyof ReadingChoices>;

const NAMED_REASONS = 3;

/** The commonest first, each with its first line. */
function reasonsOf(skipped: readonly SkippedRow[]): (SkippedRow & { count: number })[] {
  return largestGroups(skipped, ({ reason }) => reason).map(([, rows]) => ({
    ...rows[0],
    count: rows.length,
  }));
}

export function questionText({ about, message }: Question): string {
  return `${message} The input \`${SETTLED_BY[about]}\` settles it.`;
}

/** Why the file cannot be imported as it was read; null if it can. */
export function obstacleOf({ question, trades, splits, skipped }: FileReading): string | null {
  if (question) return questionText(question);
  if (trades.length > 0) return null;
  const reasons = reasonsOf(skipped);
  const held = reasons
    .slice(0, NAMED_REASONS)
    .map(
      ({ line, reason, count }) =>
        `Line ${line}${count > 1 ? ` and ${writeExact(count - 1)} more` : ''}: ${reason.replace(/\.$/, '')}.`,
    );
  if (reasons.length > NAMED_REASONS)
    held.push(`${counted(skipped.length, 'row')} were skipped in all.`);
  if (splits.length > 0) held.push(`It states ${counted(splits.length, 'split')}.`);
  return `The file holds no trade. ${held.join(' ') || 'It has no row below its header.'}`;
}
