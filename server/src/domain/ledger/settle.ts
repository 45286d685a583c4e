import { Exact, sharesAfterSplit, sharesFor, writeExact, writeMoney } from '../money/exact.ts';
import { writeUsd } from '../orders/account.ts';
import { priceOnBasis, rateOf, splitRatio, type Pricing } from '../orders/pricing.ts';
import type { Day } from '../time/day.ts';
import { DAY_MS, type Instant } from '../time/instant.ts';
import type { Book, BookChanges, BookOrder } from './book.ts';
import { missingActions } from './corporate-actions.ts';
import { outcomeOf, type Execution } from './fill-rule.ts';
import { ledgerBalances, valueOf, type LedgerEntry } from './ledger.ts';

/** A rate's file may be saved later than the share's. */
const RATE_WAIT_MS = DAY_MS;

/** The same object where no split lies between. */
function onBasis(order: BookOrder, { history }: Pricing, day: Day): BookOrder {
  const ratio = splitRatio(history, order.basisDay, day);
  if (ratio.eq(1)) return order;
  const rebased = (price: string | null) =>
    price && priceOnBasis(history, price, order.basisDay, day);
  return {
    ...order,
    basisDay: day,
    quantity: order.quantity && sharesAfterSplit(order.quantity, ratio).toFixed(),
    limitPrice: rebased(order.limitPrice),
    stopPrice: rebased(order.stopPrice),
  };
}

/** Null while there is no exchange rate for its time. */
function fillOf(
  order: BookOrder,
  { price, day, at }: Execution,
  pricing: Pricing,
): LedgerEntry | null {
  const rate = rateOf(pricing, at);
  return (
    rate && {
      key: order.clientOrderId,
      kind: order.side,
      symbol: order.symbol,
      date: day,
      at,
      quantity:
        order.quantity ?? sharesFor(order.notional ?? 0, Exact.mul(price, rate.usd)).toFixed(),
      price,
      currency: rate.currency,
      rate: rate.usd,
      rateSource: rate.source,
    }
  );
}

/** Why `entries`, which end with the fill, cannot stand: at no time may cash or a holding be negative. */
function flawOf(entries: readonly LedgerEntry[], fill: LedgerEntry): string | null {
  const { lines } = ledgerBalances(entries);
  const terms = `At ${writeMoney(fill.price, fill.currency)}`;
  if (new Exact(fill.quantity).isZero()) return `${terms} it came to no shares.`;
  if (lines.some(({ entry, held }) => entry.symbol === fill.symbol && held.lt(0)))
    return `It would have sold ${writeExact(fill.quantity)} ${fill.symbol}, which is more than was held.`;
  const lowest = lines.reduce((least, { balance }) => Exact.min(least, balance), new Exact(0));
  if (lowest.isZero()) return null;
  return `${terms} it would have cost ${writeUsd(valueOf(fill, fill.quantity))}, which is ${writeUsd(lowest.neg())} more than the cash.`;
}

/** The same list where none is missing, so that it need not be added up again. */
function withActions(entries: readonly LedgerEntry[], pricing: Pricing): readonly LedgerEntry[] {
  const actions = missingActions(entries, pricing);
  return actions.length === 0 ? entries : [...entries, ...actions];
}

/** Brings a book up to the prices, in the order in which things happened. A symbol without prices waits. */
export function settle(
  book: Book,
  prices: ReadonlyMap<string, Pricing>,
  now: Instant,
): BookChanges {
  let { entries } = book;
  for (const pricing of prices.values()) entries = withActions(entries, pricing);

  const orders: BookOrder[] = [];
  const due: { order: BookOrder; fill: LedgerEntry; pricing: Pricing }[] = [];
  for (const open of book.orders) {
    const pricing = prices.get(open.symbol);
    if (!pricing) continue;
    const outcome = outcomeOf(open, pricing, now);
    if (outcome === 'EXPIRED') {
      orders.push({
        ...open,
        status: 'EXPIRED',
        reason: 'Its session closed without reaching its price.',
      });
      continue;
    }
    const order = onBasis(open, pricing, outcome?.day ?? pricing.day);
    const fill = outcome && fillOf(order, outcome, pricing);
    if (fill) due.push({ order, fill, pricing });
    else if (outcome && pricing.rates && now - outcome.at > RATE_WAIT_MS) {
      const reason = `No source had a rate for ${pricing.history.instrument.currency} on ${outcome.day}, when it would have filled.`;
      orders.push({ ...order, status: 'REJECTED', reason });
    } else if (order !== open) orders.push(order);
  }

  for (const { order, fill, pricing } of due.toSorted(
    (one, other) => one.fill.at - other.fill.at,
  )) {
    const filled = [...entries, fill];
    const reason = flawOf(filled, fill);
    orders.push({ ...order, status: reason === null ? 'FILLED' : 'REJECTED', reason });
    if (reason === null) entries = withActions(filled, pricing);
  }
  return { orders, entries: entries.slice(book.entries.length) };
}
