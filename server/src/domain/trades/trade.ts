import type { Money } from '../money/money.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

export const SIDES = ['BUY', 'SELL'] as const;
export type Side = (typeof SIDES)[number];

export const EMOTIONAL_TAGS = ['REVENGE_TRADE', 'PANIC_SELL', 'FOMO_BUY', 'DISCIPLINED'] as const;
export type EmotionalTag = (typeof EMOTIONAL_TAGS)[number];

/** At least one of the two is set. */
export interface Security {
  symbol: string | null;
  isin: string | null;
}

/** One execution as a file, a trader or a broker states it. Figures are decimals, as traded. */
export interface Execution extends Security {
  name: string | null;
  side: Side;
  /** Whether a sell opens a short, or a buy covers one; null where the record is left to decide. */
  short: boolean | null;
  quantity: string;
  price: Money;
  /** Positive for a cost. */
  fee: Money | null;
  tradeDate: Day;
  executedAt: Instant | null;
}

export interface StoredTrade extends Execution {
  id: string;
  /** The trader's name for it; null for the fill of a paper order. */
  account: string | null;
  paper: {
    orderId: string;
    accountId: string;
    practiceId: string | null;
    /** The autopilot placed its order, so it shows no habit of the trader's. */
    byAutopilot: boolean;
  } | null;
  importId: string | null;
  /** The trader's correction of its tag, which may be "none". */
  own: { tag: EmotionalTag | null } | null;
  note: string | null;
}

export interface MatchedTrade extends StoredTrade {
  /** For a trade that closes shares: their average price at opening, and the result net of fees. */
  entryPrice: Money | null;
  pnl: Money | null;
  /** The shares that it adds to a long position or, for a sell, to a short one. */
  openedQuantity: string;
  /** The shares of a sell, or of a cover, whose opening is not on record. */
  unmatchedQuantity: string;
  roundTripId: string | null;
}

export interface Trade extends MatchedTrade {
  emotionalTag: EmotionalTag | null;
  tagReason: string | null;
  /** The headline that was current when the trade was made. */
  newsContext: string | null;
}

/** A split as a broker's file gives it: by its ratio, or else by the shares that it added. */
export interface StatedSplit extends Security {
  account: string;
  date: Day;
  ratio: string | null;
  /** Negative for a reverse split. */
  addedShares: string | null;
}
