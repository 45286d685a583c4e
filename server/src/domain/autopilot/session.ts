import type { Side } from '../trades/trade.ts';
import type { Pause } from './pauses.ts';

export type Origin = 'HELD' | 'DISCOVERED' | 'BACKFILLED';
export type Outcome = 'ORDERED' | 'WOULD_ORDER' | 'SKIPPED' | 'FAILED';
export type SkipReason =
  | 'COOLDOWN'
  | 'HOLD'
  | 'LOW_CONFIDENCE'
  | 'ALREADY_HELD'
  | 'NOTHING_TO_ORDER'
  | 'REFUSED'
  | 'MARKET_CLOSED'
  | 'SESSION_ENDED';

export interface Skip {
  skip: SkipReason;
  /** Null where the reason says it all. */
  message: string | null;
}

/** A market order. Figures are decimals, and exactly one of the two is set. */
export interface PlannedOrder {
  side: Side;
  notional: string | null;
  quantity: string | null;
}

export interface Ending {
  status: 'COMPLETED' | 'FAILED' | 'CANCELLED' | 'SKIPPED';
  /** Null for a completed one. */
  reason: string | null;
  /** It was cancelled at its deadline. */
  overdue?: boolean;
  /** What it found in the account. */
  pause?: Pause;
}

/** A session that the trader stopped, or that had nothing to do, says nothing of the next. */
export function failuresAfter(before: number, { status, overdue, pause }: Ending): number {
  if (status === 'COMPLETED') return 0;
  return overdue || (status === 'FAILED' && !pause) ? before + 1 : before;
}

interface Settled {
  symbol: string;
  outcome: Outcome | null;
  skip: SkipReason | null;
  side: Side | null;
}

/** Such as "Ordered: sell ZETA, buy ACME. 2 skipped, 1 failed." */
export function summaryOf(candidates: readonly Settled[], reason: string | null): string {
  const having = (outcome: Outcome) =>
    candidates.filter((one) => one.outcome === outcome && one.skip !== 'COOLDOWN');
  const listed = (lead: string, orders: Settled[]) => {
    const named = (side: Side) =>
      orders
        .filter((one) => one.side === side)
        .map(({ symbol }) => `${side.toLowerCase()} ${symbol}`);
    return orders.length > 0 ? [`${lead}: ${[...named('SELL'), ...named('BUY')].join(', ')}.`] : [];
  };
  const orders = [
    ...listed('Ordered', having('ORDERED')),
    ...listed('Would order', having('WOULD_ORDER')),
  ];
  if (reason !== null) return [reason, ...orders].join(' ');
  const others = (['SKIPPED', 'FAILED'] as const)
    .filter((outcome) => having(outcome).length > 0)
    .map((outcome) => `${having(outcome).length} ${outcome.toLowerCase()}`);
  return `${orders.join(' ') || 'No order.'}${others.length > 0 ? ` ${others.join(', ')}.` : ''}`;
}
