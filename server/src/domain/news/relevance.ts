import type { Instrument } from '../market/instrument.ts';
import { mentionIndex } from './company-mention.ts';
import { kindOf, type HeadlineKind } from './headline-kinds.ts';
import { wordsOf } from './headline-words.ts';

/** With perfect timing, a major event is strong evidence by itself, and a minor one moderate. */
export const RELEVANCE: Record<HeadlineKind, number> = {
  MAJOR_EVENT: 1,
  MINOR_EVENT: 0.4,
  OTHER: 0.2,
  COMMENTARY: 0.1,
  PRICE_REPORT: 0.1,
};

/** Is the headline about this company, and does it report an event? 0 when it is not about it. */
export function relevanceOf(title: string, instrument: Instrument): number {
  return mentionIndex(wordsOf(title), instrument) < 0 ? 0 : RELEVANCE[kindOf(title)];
}
