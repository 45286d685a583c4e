import { Exact, sumOf, toCents } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import type { MeasuredMove } from '../moves/move.ts';
import { holdingsOf } from '../trades/holdings.ts';
import { importedHoldingsFor, importedIn } from '../trades/imported-holdings.ts';
import type { TradeRecord } from '../trades/matching.ts';
import { openTripsOf } from '../trades/trip-index.ts';

/** What a trader holds of one symbol, in one place. */
export interface Stake {
  place: 'paper' | 'imported';
  /** Negative for a short, as is the cost. */
  quantity: string;
  cost: Money;
}

/** At the move's close. Null for another currency, or for shares that cost nothing. */
export function returnOn(
  { quantity, cost }: Stake,
  { instrument, statistics }: MeasuredMove,
): number | null {
  const paid = Number(cost.amount);
  if (cost.currency !== instrument.currency || paid === 0) return null;
  return (Number(quantity) * statistics.close - paid) / Math.abs(paid);
}

function paperStakes(record: TradeRecord, symbol: string, accountId: string): Stake[] {
  const held = openTripsOf(record).flatMap(({ open, trades: [first] }) =>
    open && first.symbol === symbol && first.paper?.accountId === accountId
      ? [{ ...open, currency: first.price.currency }]
      : [],
  );
  if (!held[0]) return [];
  const amount = toCents(sumOf(held.map(({ cost }) => cost))).toFixed();
  const quantity = sumOf(held.map((one) => one.quantity)).toFixed();
  return [{ place: 'paper', quantity, cost: { amount, currency: held[0].currency } }];
}

/** A reset leaves its account's trades open in the record, so only one paper account counts. */
export function stakesIn(
  record: TradeRecord,
  symbol: string,
  paperAccountId: string | null,
): Stake[] {
  const { listed } = importedHoldingsFor(holdingsOf(record), [symbol]);
  return [
    ...(paperAccountId === null ? [] : paperStakes(record, symbol, paperAccountId)),
    ...importedIn(listed, symbol)
      .filter(({ quantity }) => !new Exact(quantity).isZero())
      .map(({ quantity, cost }) => ({ place: 'imported' as const, quantity, cost })),
  ];
}
