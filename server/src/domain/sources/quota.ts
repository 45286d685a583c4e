import { plural } from '../text/formats.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS, type Instant } from '../time/instant.ts';

const QUOTA_PERIODS = ['SECOND', 'MINUTE', 'QUARTER_HOUR', 'DAY', 'MONTH'] as const;
export type QuotaPeriod = (typeof QUOTA_PERIODS)[number];

/** No vendor says when its count starts again, so each window rolls, and a month is the longest. */
export const PERIOD_MS: Record<QuotaPeriod, number> = {
  SECOND: SECOND_MS,
  MINUTE: MINUTE_MS,
  QUARTER_HOUR: 15 * MINUTE_MS,
  DAY: DAY_MS,
  MONTH: 31 * DAY_MS,
};

export interface Quota {
  /** Requests in any one period. */
  limit: number;
  period: QuotaPeriod;
}

export interface QuotaUse extends Quota {
  remaining: number;
  /** When `remaining` next rises; null while nothing is spent. */
  resetsAt: Instant | null;
}

const wordOf = (period: QuotaPeriod) => period.toLowerCase().replace('_', '-');

export const quotaInWords = ({ limit, period }: Quota) =>
  `${limit} ${plural(limit, 'request')} a ${wordOf(period)}`;

export const quotasAsText = (quotas: readonly Quota[]) =>
  quotas.map(({ limit, period }) => `${limit}/${wordOf(period)}`).join(',') || 'none';

/** Reads `75/minute,5000/day` or `none`. Null for anything else, or a period given twice. */
export function parseQuotas(text: string): Quota[] | null {
  if (text.trim().toLowerCase() === 'none') return [];
  const quotas: Quota[] = [];
  for (const part of text.toLowerCase().split(',')) {
    const [, limit, word] = /^([1-9]\d{0,5}) ?\/ ?([a-z-]+)$/.exec(part.trim()) ?? [];
    const period = QUOTA_PERIODS.find((one) => wordOf(one) === word);
    if (!period || quotas.some((quota) => quota.period === period)) return null;
    quotas.push({ limit: Number(limit), period });
  }
  return quotas.toSorted((a, b) => PERIOD_MS[a.period] - PERIOD_MS[b.period]);
}

/** Once spent, it is gone for hours. */
export const isLong = ({ period }: Quota) => PERIOD_MS[period] >= DAY_MS;

export const isScarce = (quotas: readonly Quota[]) => quotas.some(isLong);

/** What work that nobody waits for may fill: half, so that a person's request finds the rest. */
export const backgroundShare = (quotas: readonly Quota[]): Quota[] =>
  quotas.map(({ limit, period }) => ({ limit: Math.ceil(limit / 2), period }));

/** `spent` holds the time of each request, oldest first. */
export function quotaUse(quota: Quota, spent: readonly Instant[], now: Instant): QuotaUse {
  const periodMs = PERIOD_MS[quota.period];
  const counted = spent.filter((at) => at > now - periodMs);
  // A limit that was lowered can be overdrawn.
  const next = counted[Math.max(0, counted.length - quota.limit)];
  return {
    ...quota,
    remaining: Math.max(0, quota.limit - counted.length),
    resetsAt: next === undefined ? null : next + periodMs,
  };
}

export interface FullQuota extends Quota {
  resetsAt: Instant;
}

/** A request this old counts against none of them. */
export const longestPeriodMs = (quotas: readonly Quota[]) =>
  Math.max(0, ...quotas.map(({ period }) => PERIOD_MS[period]));
