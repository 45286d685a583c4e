import { DateTime } from 'luxon';
import { InvalidInputError } from '../failures/refusals.ts';
import type { Bar } from '../market/price-history.ts';
import type { Instant } from './instant.ts';

const UNITS = [
  ['hours', /^(?:h|hrs?|hours?)$/u],
  ['days', /^(?:d|days?|)$/u],
  ['weeks', /^(?:w|wks?|weeks?)$/u],
  ['months', /^(?:mos?|months?)$/u],
  ['years', /^(?:y|yrs?|years?)$/u],
] as const;

export type Timeframe = { count: number; unit: (typeof UNITS)[number][0] } | 'ytd' | 'max';

export function timeframeOf(text: string): Timeframe {
  const typed = text.trim().toLowerCase();
  if (typed === 'ytd' || typed === 'max') return typed;
  const [, count, suffix = ''] = /^([1-9]\d{0,3}) ?([a-z]*)$/u.exec(typed) ?? [];
  const unit = UNITS.find(([, spelling]) => spelling.test(suffix))?.[0];
  if (count !== undefined && unit) return { count: Number(count), unit };
  if (count !== undefined && suffix === 'm') {
    throw new InvalidInputError(
      `${JSON.stringify(text)} could mean minutes or months. Write ${count}mo for months, or give hours or days, such as 1h or 5d.`,
    );
  }
  throw new InvalidInputError(
    `${JSON.stringify(text)} is not a timeframe. Give one such as 24h, 5d, 2wk, 1mo, 1y, ytd or max.`,
  );
}

/** By the calendar, in UTC. */
export function startOf(timeframe: Timeframe, end: Instant): Instant {
  if (timeframe === 'max') return 0;
  const last = DateTime.fromMillis(end, { zone: 'UTC' });
  const start =
    timeframe === 'ytd'
      ? last.startOf('year').minus(1)
      : last.minus({ [timeframe.unit]: timeframe.count });
  return Math.max(0, start.toMillis());
}

/** Counted back from the last bar. As on a chart, days are trading days. */
export function barsIn(bars: readonly Bar[], timeframe: Timeframe): Bar[] {
  const last = bars.at(-1);
  if (!last || timeframe === 'max') return [...bars];
  if (timeframe !== 'ytd' && timeframe.unit === 'days') return bars.slice(-timeframe.count);
  const start = startOf(timeframe, Date.parse(last.date));
  return bars.filter(({ date }) => Date.parse(date) > start);
}
