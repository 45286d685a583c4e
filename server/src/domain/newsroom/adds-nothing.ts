import type { MoveAttribution } from '../moves/move.ts';

type Findings = Omit<MoveAttribution, 'explanation'>;

function gistOf({ cause, strength, earningsDate, newsCovered, evidence }: Findings): string {
  const titles = evidence.map(({ article }) => article.title);
  return JSON.stringify([cause, strength, earningsDate, newsCovered, titles]);
}

/** Whether a second look at the news leaves the stored explanation as good as any. */
export function addsNothing(found: Findings, stored: MoveAttribution): boolean {
  if (stored.explanation === null) return false;
  const sourceFailed = found.newsSource === null;
  return sourceFailed || (stored.newsSource !== null && gistOf(found) === gistOf(stored));
}
