import type { Health } from '../domain/sources/health.ts';
import type { FullQuota, Quota } from '../domain/sources/quota.ts';
import type { Instant } from '../domain/time/instant.ts';

/**
 * The count of requests and the health of each source, shared by every process. An account is a
 * vendor with a hash of its key, so a new key starts with no rest and a full quota.
 */
export interface SourceLedger {
  /** Counts one request, unless a quota is full. No two callers get the same last place. */
  take(account: string, quotas: readonly Quota[], now: Instant): Promise<FullQuota | null>;
  /** The time of each request, oldest first. */
  spent(accounts: string[]): Promise<{ account: string; at: Instant }[]>;
  health(accounts: string[]): Promise<(Health & { account: string })[]>;
  answered(account: string, topic: string, at: Instant): Promise<void>;
  /** Gives the number of outages in a row. */
  failed(account: string, topic: string, error: NonNullable<Health['lastError']>): Promise<number>;
  rest(account: string, topic: string, until: Instant): Promise<void>;
  endRests(account: string): Promise<void>;
}
