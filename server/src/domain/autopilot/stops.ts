import type { Decimal } from 'decimal.js';
import { Exact, sharesAfterSplit, sumOf, writeMoney, ZERO } from '../money/exact.ts';
import { heldShares, sellableShares, type Standing } from '../orders/commitments.ts';
import { priceOnBasis, splitRatio, type Pricing } from '../orders/pricing.ts';
import { isOpen } from '../orders/transitions.ts';
import type { Day } from '../time/day.ts';
import type { Side } from '../trades/trade.ts';

/** A broker rounds a split's shares in its own way. */
const DUST = '0.000001';

/** The autopilot's latest buy of a symbol. Figures are as traded. */
export interface OwnLot {
  stop: string;
  /** The day of the price that the stop was set from. */
  stopDay: Day;
  /** The account's fills of the symbol, from that buy's first on. */
  fills: readonly { side: Side; quantity: string; day: Day; ofLot: boolean }[];
}

/** First in, first out: the lot came before any share of the trader's, so each sale takes from it. */
function ownShares({ fills }: OwnLot, { history, day }: Pricing, held: string): Decimal {
  const total = (counts: (fill: OwnLot['fills'][number]) => boolean) =>
    sumOf(
      fills
        .filter(counts)
        .map((fill) => sharesAfterSplit(fill.quantity, splitRatio(history, fill.day, day))),
    );
  const left = total(({ ofLot }) => ofLot).minus(total(({ side }) => side === 'SELL'));
  const traders = total(({ side, ofLot }) => side === 'BUY' && !ofLot);
  const own = Exact.min(left, Exact.sub(held, traders));
  if (own.lte(DUST)) return ZERO;
  return own.plus(DUST).gte(held) ? new Exact(held) : own;
}

export interface StopSale {
  /** Zero where open sells already hold the shares. */
  quantity: string;
  message: string;
}

/** Null unless the latest price is at or below the stop, and some of the lot is left. */
export function stopSale(lot: OwnLot, pricing: Pricing, standing: Standing): StopSale | null {
  const { history, price, day } = pricing;
  const { symbol, currency } = history.instrument;
  const stop = priceOnBasis(history, lot.stop, lot.stopDay, day);
  const own = ownShares(lot, pricing, heldShares(standing, symbol));
  if (own.isZero() || new Exact(price).gt(stop)) return null;
  const leaving = standing.orders.some(
    (order) =>
      order.symbol === symbol &&
      order.side === 'SELL' &&
      order.autopilotSessionId !== null &&
      isOpen(order.status),
  );
  return {
    quantity: leaving ? '0' : Exact.min(own, sellableShares(standing, symbol)).toFixed(),
    message: `At ${writeMoney(price, currency)} it has crossed its stop of ${writeMoney(stop, currency)}.`,
  };
}
