import type { Instant } from '../domain/time/instant.ts';

export interface CachedValue {
  /** JSON, possibly written by an earlier release: the reader validates it. */
  value: unknown;
  fetchedAt: Instant;
}

/** Keeps a live source's last answers across restarts and between processes. */
export interface MarketCache {
  get(key: string): Promise<CachedValue | null>;
  put(key: string, entry: CachedValue): Promise<void>;
}
