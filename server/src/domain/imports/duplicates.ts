import { addTo, type Groups } from '../lists/groups.ts';
import type { Execution } from '../trades/trade.ts';
import type { Work } from '../work/work.ts';
import type { FileTrade } from './reading.ts';

/** A trade of the record, as far as it takes to know it again. */
export interface KnownTrade {
  position: number;
  /** Null for one that came from no file. */
  fingerprint: string | null;
  terms: string;
}

type Terms = Pick<
  Execution,
  'symbol' | 'isin' | 'side' | 'quantity' | 'price' | 'tradeDate' | 'executedAt'
> & { account: string };

export function termsOf(trade: Terms): string {
  const { account, symbol, isin, side, quantity, price, tradeDate, executedAt } = trade;
  const security = symbol ?? isin;
  return [
    account,
    security,
    side,
    quantity,
    price.amount,
    price.currency,
    tradeDate,
    executedAt,
  ].join('\n');
}

export interface Sorted {
  /** In the file's order. */
  fresh: FileTrade[];
  /** The positions of the known trades that the file holds too. */
  overlap: number[];
}

/**
 * A row is known by its fingerprint, which outlasts a correction. It is also known by its terms,
 * once for each trade that has them, so that an export of the record does not double what was
 * typed, corrected or read from another format.
 */
export function* sortOutDuplicates(
  rows: readonly FileTrade[],
  known: readonly KnownTrade[],
): Work<Sorted> {
  if (known.length === 0) return { fresh: [...rows], overlap: [] };
  const byFingerprint = new Map<string | null, KnownTrade>();
  for (const trade of known) {
    byFingerprint.set(trade.fingerprint, trade);
    yield;
  }

  const overlap = new Set<number>();
  const unsettled = [];
  for (const row of rows) {
    const terms = termsOf(row);
    const same = byFingerprint.get(row.fingerprint);
    if (same?.terms === terms) overlap.add(same.position);
    else unsettled.push({ row, terms, same });
    yield;
  }

  const unclaimed: Groups<KnownTrade> = new Map();
  for (const trade of known.toReversed()) {
    if (overlap.has(trade.position)) continue;
    addTo(unclaimed, trade.terms, trade);
    yield;
  }

  const fresh = [];
  for (const { row, terms, same } of unsettled) {
    const match = unclaimed.get(terms)?.pop() ?? same;
    if (match) overlap.add(match.position);
    else fresh.push(row);
    yield;
  }
  return { fresh, overlap: [...overlap] };
}
