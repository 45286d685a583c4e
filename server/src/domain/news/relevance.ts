import type { Instrument } from '../market/instrument.ts';
import { kindOf, type HeadlineKind } from './headline-kinds.ts';

/**
 * With perfect timing, a major event is strong evidence by itself, and a minor one is moderate
 * only with the move's tone. The rest stay low because a well-known company is mentioned every day, whatever its price does.
 */
export const RELEVANCE: Record<HeadlineKind, number> = {
  MAJOR_EVENT: 1,
  MINOR_EVENT: 0.2,
  MENTION: 0.1,
  COMMENTARY: 0.05,
  PRICE_REPORT: 0.05,
  UNRELATED: 0,
};

/** Is the headline about this company, and does it report an event? 0 when it is not about it. */
export function relevanceOf(title: string, instrument: Instrument): number {
  return RELEVANCE[kindOf(title, instrument)];
}
