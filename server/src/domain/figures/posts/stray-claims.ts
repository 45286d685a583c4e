import { spanOf, type Span } from '../../text/spans.ts';
import type { ClaimSubject } from '../claim-subject.ts';
import type { Claim } from '../claims.ts';
import { directionWordsIn } from '../direction.ts';
import { termsIn } from '../subjects.ts';
import type { WrittenFigure } from '../written-figures.ts';

// Where a post's figures and the checker's reading of them part ways.

const AMOUNT = /\b(?:https?:\/\/|www\.)\S+|(\d[\d.,ol]{0,20} ?%|[$€£¥]\d+)/gu;

/** Whatever looks like an amount. One that was taken for a name or a date must not pass unread. */
export function unreadAmounts(plain: string): Span[] {
  return [...plain.matchAll(AMOUNT)].filter(([, amount]) => amount).map(spanOf);
}

/** A ticker is blanked by now, so other capitals before a number name a product: RTX 5090. */
const PRODUCT = /\b(?!Z+ )([A-Z]{2,5}) $/u;

/** Whether a number measures nothing: a year, a model, a thread's count or a figure of speech. */
export function isNoAmount(claim: Claim, said: ClaimSubject, masked: string): boolean {
  const [{ start, end, unit }, second] = claim.figures;
  if (second) return false;
  const written = masked.slice(start, end).toLowerCase();
  const isIdle = !said.isMove && said.named.length === 0;
  if (/^(?:two|2) cents$/u.test(written)) return /\b(?:my|our|your) $/u.test(claim.opening);
  if (/^1[01]0 ?%$/u.test(written)) return isIdle && !claim.ending.startsWith(' of ');
  if (unit !== 'NONE' || !/^\d+$/u.test(written)) return false;
  if (/^\W*$/u.test(claim.opening) && /^\/\d{0,2}(?: |$)/u.test(claim.ending)) return true;
  if (/^1[89]\d\d$/u.test(written))
    return !/\b(?:at|to|by) $/u.test(claim.opening) && !isCount(claim);
  const product = PRODUCT.exec(masked.slice(Math.max(0, start - 7), start))?.[1]?.toLowerCase();
  if (!product || written.length < 3 || /^(?:at|to|by|of|is|was|now|hits?)$/u.test(product))
    return false;
  return termsIn(product).length === 0 && directionWordsIn(product).length === 0;
}

/** "Cut 1900 jobs" is no year. */
const isCount = ({ after }: Claim) => /^ (?!was|has)[a-z]{2,}s\b/u.test(after);

/** The word that gave a figure its direction: the one that touches it, or else the nearest. */
export function directionWordOf(
  { start }: WrittenFigure,
  { opening, after, figures, direction }: Claim,
): Span | null {
  const end = figures.at(-1)?.end ?? start;
  const wordsIn = (text: string, offset: number) =>
    directionWordsIn(text)
      .filter(({ sign }) => sign === direction)
      .map((word) => ({ start: offset + word.start, end: offset + word.end }));
  const before = wordsIn(opening, figures[0].start - opening.length).at(-1);
  const [following] = wordsIn(after, end);
  const isNearer = following && (!before || following.start - end < start - before.end);
  return (isNearer ? following : before) ?? null;
}
