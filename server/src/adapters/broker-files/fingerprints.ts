import { createHash } from 'node:crypto';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import type { Execution } from '../../domain/trades/trade.ts';

/** 120 bits. */
const LENGTH = 20;

/** Stored with each trade: a change to what is hashed would make every imported trade new again. */
export function fingerprinter() {
  const seen = new Map<string, number>();
  return (account: string, trade: Execution, clockMs: number | null): string => {
    const key = [
      account.toLowerCase(),
      trade.isin ?? trade.symbol,
      trade.side,
      trade.quantity,
      trade.price.amount,
      trade.price.currency,
      trade.tradeDate,
      clockMs === null ? '' : Math.floor(clockMs / MINUTE_MS),
    ].join('\n');
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    return createHash('sha256')
      .update(`${key}\n${occurrence}`)
      .digest('base64url')
      .slice(0, LENGTH);
  };
}
