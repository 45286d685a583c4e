import type { ObstacleFragment } from '../../api/generated.ts';

type Offer = Pick<ObstacleFragment, 'start' | 'end' | 'text' | 'replacement'>;

/** Null when nothing is offered, or the text has changed since it was checked. */
export function withReplacement(content: string, offer: Offer): string | null {
  const { start, end, text, replacement } = offer;
  if (start === null || end === null || replacement === null) return null;
  if (content.slice(start, end) !== text) return null;
  return content.slice(0, start) + replacement + content.slice(end);
}
