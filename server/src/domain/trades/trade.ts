import type { Money } from '../money/money.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

export const SIDES = ['BUY', 'SELL'] as const;
export type Side = (typeof SIDES)[number];

export const EMOTIONAL_TAGS = ['REVENGE_TRADE', 'PANIC_SELL', 'FOMO_BUY', 'DISCIPLINED'] as const;
export type EmotionalTag = (typeof EMOTIONAL_TAGS)[number];

/** One execution, with its terms as traded. */
export interface Trade {
  symbol: string;
  side: Side;
  /** A decimal. */
  quantity: string;
  price: Money;
  tradeDate: Day;
  executedAt: Instant | null;
  /** For a trade that closes shares: their average cost, and the result net of fees. */
  entryPrice: Money | null;
  pnl: Money | null;
  emotionalTag: EmotionalTag | null;
  /** The headline that was current when the trade was made. */
  newsContext: string | null;
}
