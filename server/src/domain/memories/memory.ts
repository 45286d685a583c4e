import type { Instant } from '../time/instant.ts';
import type { TradeRecord } from '../trades/matching.ts';

export type MemoryKind = 'CHAT' | 'COACHING';

export interface Memory {
  id: string;
  kind: MemoryKind;
  /** The trader's own words, or what the coach spoke up about. */
  text: string;
  /** What the coach said. Null once a memory or an import that it drew on is gone. */
  advice: string | null;
  runId: string | null;
  symbol: string | null;
  /** In market time. */
  at: Instant;
}

export interface NewMemory extends Pick<Memory, 'kind' | 'text' | 'at'> {
  /** Storing under the same key again adds nothing. */
  key: string;
  advice?: string;
  /** Every memory that the writer of the advice was shown, as it was shown. */
  drewOn?: readonly Pick<Memory, 'id' | 'advice'>[];
  /** The imports whose trades the coach had read. Its words go when one is undone. */
  importIds?: readonly string[];
  /** The memory goes when this run is deleted. */
  runId?: string;
  symbol?: string;
}

export interface MemoryFilter {
  kind?: MemoryKind;
  /** Both ends count. In market time. */
  since?: Instant;
  until?: Instant;
  limit: number;
}

export interface Recall {
  /** The best match first. */
  memories: Memory[];
  /** Why the search was by words alone, when it should have been by meaning too. */
  problem: string | null;
}

export function importIdsOf({ trades }: TradeRecord): string[] {
  return [...new Set(trades.map(({ importId }) => importId))].filter((id) => id !== null);
}

export function fullText({ text, advice }: Pick<Memory, 'text' | 'advice'>): string {
  return advice === null ? text : `${text}\n\nCoach: ${advice}`;
}

export type MemoryStore = 'FULL_TEXT' | 'PGVECTOR' | 'MEM0';

/** Where memories live, and how they are found. */
export interface MemorySetup {
  store: MemoryStore;
  /** Who outside this machine is sent their text; null for nobody. */
  sentTo: string | null;
  /** Why a setting has no effect. */
  unused: string | null;
}

/** Damps the lead of a first place, so that what both searches found comes first. */
const RANK_OFFSET = 10;

/** Several rankings as one, by reciprocal rank fusion. */
export function fused(rankings: readonly (readonly string[])[]): string[] {
  const scores = new Map<string, number>();
  for (const ranking of rankings)
    for (const [rank, id] of ranking.entries())
      scores.set(id, (scores.get(id) ?? 0) + 1 / (RANK_OFFSET + rank));
  return [...scores].toSorted(([, a], [, b]) => b - a).map(([id]) => id);
}
