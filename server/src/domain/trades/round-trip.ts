import type { Money } from '../money/money.ts';
import type { MatchedTrade, Trade } from './trade.ts';

export type Direction = 'LONG' | 'SHORT';

/** Shares that one trade opened and another closed. */
export interface Closure<Each extends MatchedTrade = Trade> {
  opening: Each;
  closing: Each;
  /** On the share basis of the closing trade. */
  quantity: string;
  /** What the shares were bought, or sold short, for. This and `result` are in the trades' currency. */
  cost: string;
  /** Net of their share of both trades' fees. */
  result: string;
  /** Their share of any fee that was paid in another currency, which `result` leaves out. */
  otherFees: Money[];
}

/** One position of one account, from flat to flat. */
export interface RoundTrip<Each extends MatchedTrade = Trade> {
  /** That of its first trade. */
  id: string;
  direction: Direction;
  /** Oldest first. A trade that turns a position round is in two. */
  trades: [Each, ...Each[]];
  closures: Closure<Each>[];
  /** What is still held, on today's share basis, and what that cost; null once it is flat. */
  open: { quantity: string; cost: string } | null;
}
