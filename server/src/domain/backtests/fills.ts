import { Decimal } from 'decimal.js';
import { outcomeOf } from '../ledger/fill-rule.ts';
import { valueOf, type Balances, type LedgerEntry } from '../ledger/ledger.ts';
import { sessionOf } from '../market/sessions.ts';
import { Exact, sharesAfterSplit, sharesFor, toCents, toPrice } from '../money/exact.ts';
import { MIN_ORDER_USD } from '../orders/account-guards.ts';
import { ACCOUNT_CURRENCY } from '../orders/account.ts';
import type { BrokerOrder } from '../orders/order.ts';
import { splitRatio } from '../orders/pricing.ts';
import type { Day } from '../time/day.ts';
import type { Tape } from './tape.ts';
import type { Costs } from './terms.ts';

export type Account = Pick<Balances, 'cash' | 'holdings'>;

/** Placed at a close. A buy's `size` is USD with its commission; a sale's is shares. */
export interface MarketOrder {
  symbol: string;
  side: 'BUY' | 'SELL';
  size: string;
  day: Day;
}

function brokerOrderOf({ symbol, side, size, day }: MarketOrder, tape: Tape): BrokerOrder {
  return {
    clientOrderId: `${side} ${symbol} ${day}`,
    symbol,
    side,
    type: 'MARKET',
    timeInForce: 'DAY',
    quantity: side === 'SELL' ? size : null,
    notional: side === 'BUY' ? size : null,
    limitPrice: null,
    stopPrice: null,
    placedAt: sessionOf(tape.history.instrument, day).closesAt,
    basisDay: day,
  };
}

/** The built-in broker's own rule, shown one later bar: that day's open. */
function executionOf(order: BrokerOrder, tape: Tape, day: Day) {
  const bar = tape.barOn(day);
  if (!bar) return null;
  const { closesAt } = sessionOf(tape.history.instrument, day);
  const history = { ...tape.history, bars: [bar] };
  const outcome = outcomeOf(order, { history, price: String(bar.close), at: closesAt }, closesAt);
  return outcome === 'EXPIRED' ? null : outcome;
}

/** Null on a day without a price. A buy shrinks to the cash, and with none left comes to `NO_CASH`. */
export function fillOn(
  day: Day,
  order: MarketOrder,
  tape: Tape,
  { cash, holdings }: Account,
  { commission, slippage }: Costs,
): LedgerEntry | 'NO_CASH' | null {
  const { symbol, side, size } = order;
  const placed = brokerOrderOf(order, tape);
  const execution = executionOf(placed, tape, day);
  if (!execution) return null;
  const worse = side === 'BUY' ? Exact.add(1, slippage) : Exact.sub(1, slippage);
  const price = toPrice(worse.times(execution.price));
  const entryOf = (quantity: Decimal): LedgerEntry => ({
    key: placed.clientOrderId,
    kind: side,
    symbol,
    date: day,
    at: execution.at,
    quantity: quantity.toFixed(),
    price: price.toFixed(),
    currency: ACCOUNT_CURRENCY,
    rate: '1',
    rateSource: null,
  });

  if (side === 'SELL') {
    const shares = sharesAfterSplit(size, splitRatio(tape.history, order.day, day));
    const sale = entryOf(Exact.min(shares, holdings.get(symbol)?.quantity ?? 0));
    return { ...sale, fee: toCents(valueOf(sale, sale.quantity).times(commission)).toFixed() };
  }
  const budget = Exact.min(size, cash).toDecimalPlaces(2, Decimal.ROUND_DOWN);
  if (budget.lt(MIN_ORDER_USD)) return 'NO_CASH';
  const fee = toCents(budget.times(commission).div(Exact.add(1, commission)));
  return { ...entryOf(sharesFor(budget.minus(fee), price)), fee: fee.toFixed() };
}
