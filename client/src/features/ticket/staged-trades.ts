const HELD_MS = 2 * 3_600_000;
/** Under the 2 % that is the least to count as a sharp fall. */
const DEARER = 1.015;
/** It makes a loss even of a sale at the day's high. */
const FEE = '1' as const;

function trade(side: 'BUY' | 'SELL', at: number, price: number) {
  const executedAt = new Date(at).toISOString();
  return {
    side,
    price: `${Math.round(price * 100) / 100}` as const,
    fee: FEE,
    tradeDate: executedAt.slice(0, 10),
    executedAt,
  };
}

/** A losing round trip that ends now, at prices within the day's range. */
export function stagedTrades(now: number, last: number, high = last) {
  const paid = Math.max(last, Math.min(high, last * DEARER));
  return [trade('BUY', now - HELD_MS, paid), trade('SELL', now, last)];
}
