import type { Origin } from './session.ts';

/** A fresh name from further down is no better a candidate than a recent one from the top. */
const POOL_SIZE = 30;

export interface Ranked {
  symbol: string;
  rank: number;
}

export interface Picks {
  /** Fresh names, then backfilled ones, each best first. */
  picked: (Ranked & { origin: Origin })[];
  /** Those that would have been picked but for the cooldown. */
  heldOut: Ranked[];
}

/** The names to analyse after the held ones, which take none of the `count` places. */
export function pickCandidates(
  ranking: readonly Ranked[],
  {
    held,
    cooling,
    count,
  }: { held: ReadonlySet<string>; cooling: ReadonlySet<string>; count: number },
): Picks {
  const pool = ranking
    .filter(({ symbol }) => !held.has(symbol))
    .slice(0, POOL_SIZE)
    .map(({ symbol, rank }) => ({ symbol, rank }));
  const fresh = pool.filter(({ symbol }) => !cooling.has(symbol)).slice(0, count);
  const backfill = pool.filter(({ symbol }) => cooling.has(symbol)).slice(0, count - fresh.length);
  return {
    picked: [
      ...fresh.map((one) => ({ ...one, origin: 'DISCOVERED' as const })),
      ...backfill.map((one) => ({ ...one, origin: 'BACKFILLED' as const })),
    ],
    heldOut: pool.slice(0, count).filter((one) => !fresh.includes(one) && !backfill.includes(one)),
  };
}
