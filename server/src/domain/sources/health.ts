import { REST_MS } from '../market/rate-limit.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, type Instant } from '../time/instant.ts';
import { isScarce, type Quota } from './quota.ts';
import { reasonOf, type FailureKind } from './vendor-error.ts';

/** How one topic of one vendor has fared with one key. */
export interface Health {
  topic: string;
  answeredAt: Instant | null;
  lastError: { kind: FailureKind; message: string; at: Instant } | null;
  /** Outages since the last answer. */
  outages: number;
  restsUntil: Instant | null;
}

/** The topic under which a failure is kept when it concerns them all. */
export const EVERY_TOPIC = '*';

export const concernsEveryTopic = (kind: FailureKind) => ['KEY', 'QUOTA', 'RATE'].includes(kind);

/** One lost request is no outage. */
export const OUTAGES_BEFORE_REST = 3;

/** A failed request is counted too, so a small quota is not tried every minute. */
const SCARCE_REST_MS = 15 * MINUTE_MS;

/** The likeliest moment for a vendor's count to start again. */
function nextPeriodStart(quotas: readonly Quota[], now: Instant): Instant {
  const date = new Date(now);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  if (quotas.at(-1)?.period === 'MONTH') return Date.UTC(year, month + 1);
  return isScarce(quotas) ? Date.UTC(year, month, date.getUTCDate() + 1) : now + DAY_MS;
}

/** Until when a failure rests its source; null when it does not. */
export function restAfter(
  { kind, waitMs }: { kind: FailureKind; waitMs: number | null },
  quotas: readonly Quota[],
  now: Instant,
): Instant | null {
  const until: Record<FailureKind, Instant | null> = {
    KEY: now + HOUR_MS,
    QUOTA: nextPeriodStart(quotas, now),
    RATE: now + Math.min(waitMs ?? REST_MS, HOUR_MS),
    PLAN: now + DAY_MS,
    REQUEST: null,
    OUTAGE: now + (isScarce(quotas) ? SCARCE_REST_MS : REST_MS),
  };
  return until[kind];
}

export interface Rest {
  topic: string;
  kind: FailureKind;
  reason: string;
  until: Instant;
}

/** Those under way, the longest first. */
export function restsIn(health: readonly Health[], now: Instant): Rest[] {
  return health
    .flatMap(({ topic, lastError, restsUntil: until }) => {
      if (!lastError || until === null || until <= now) return [];
      const { kind } = lastError;
      const reason = kind === 'OUTAGE' ? 'it failed several times in a row' : reasonOf(kind);
      return [{ topic, kind, reason, until }];
    })
    .toSorted((a, b) => b.until - a.until);
}

export function waitInWords(ms: number): string {
  if (ms <= 2 * MINUTE_MS) return `${Math.ceil(ms / SECOND_MS)} s`;
  if (ms <= 2 * HOUR_MS) return `${Math.ceil(ms / MINUTE_MS)} minutes`;
  return ms <= 2 * DAY_MS ? `${Math.ceil(ms / HOUR_MS)} hours` : `${Math.ceil(ms / DAY_MS)} days`;
}
