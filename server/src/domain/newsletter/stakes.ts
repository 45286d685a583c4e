import type { Decimal } from 'decimal.js';
import { groupsOf } from '../lists/groups.ts';
import { Exact, sharesAfterSplit, sumOf, toCents, ZERO } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import type { Day } from '../time/day.ts';
import type { TradeRecord } from '../trades/matching.ts';
import { ratioOf, splitsOf, type PositionSplit } from '../trades/position-splits.ts';
import type { RoundTrip } from '../trades/round-trip.ts';
import type { StatedSplit, Trade } from '../trades/trade.ts';
import { marketOf } from '../trades/traded-market.ts';
import { tripsBySymbol } from '../trades/trip-index.ts';

/** All that says what a trader held on any day. */
export interface Stakes {
  record: TradeRecord;
  statedSplits: readonly StatedSplit[];
  /** By paper account, the day of its reset, which ends its positions without a trade. */
  resets: ReadonlyMap<string, Day>;
}

/** What a move covers: the days after `since`, up to and including `date`. */
export interface Span {
  symbol: string;
  since: Day;
  date: Day;
}

export interface PricedSpan extends Span {
  /** As traded on `date`; null where there are no prices for it. */
  price: { close: number; change: number; currency: string } | null;
}

/** What one day did to one account's position. Shares are on that day's basis, and negative for a short. */
export interface PositionEffect {
  symbol: string;
  /** Null for the paper account. */
  account: string | null;
  sharesBefore: string;
  sharesAfter: string;
  traded: boolean;
  change: number | null;
  /** Before fees. Null without prices in the currency of its trades. */
  effect: Money | null;
}

function tripsDuring({ record, resets }: Stakes, { symbol, since, date }: Span): RoundTrip[] {
  const trips = tripsBySymbol(record).get(symbol)?.heldBetween(since, date) ?? [];
  return trips.filter(({ trades: [{ paper }] }) => {
    const reset = paper ? resets.get(paper.accountId) : undefined;
    return reset === undefined || reset > date;
  });
}

export function heldDuring(stakes: Stakes, span: Span): boolean {
  return tripsDuring(stakes, span).length > 0;
}

function splitsOfTrip({ record, statedSplits }: Stakes, trip: RoundTrip, { symbol, date }: Span) {
  const [{ account, isin, price }] = trip.trades;
  const stated = statedSplits.filter(
    (split) =>
      split.account === account && (split.symbol === symbol || (isin && split.isin === isin)),
  );
  const known = marketOf(record.markets, { symbol, price })?.splits ?? [];
  // Cut afterwards, since a broker can date a split before the day and the market after it.
  return splitsOf(known, stated, record.today > date ? record.today : date).filter(
    (split) => split.date <= date,
  );
}

/** The shares held going in, those traded during the span, and what was paid for the latter. */
function walk(trip: RoundTrip, splits: PositionSplit[], { since, date }: Span) {
  const closures = groupsOf(trip.closures, ({ closing }) => closing.id);
  const sharesOf = ({ id, side, openedQuantity }: Trade): Decimal => {
    const closed = closures.get(id)?.map(({ quantity }) => quantity);
    const shares = closed ? sumOf(closed) : new Exact(openedQuantity);
    return side === 'BUY' ? shares : shares.neg();
  };
  const state = { before: ZERO, during: ZERO, paid: ZERO, traded: false };
  function splitUpTo(day: Day): void {
    for (let split = splits[0]; split && split.date <= day; split = splits[0]) {
      const ratio = ratioOf(split, state.before.plus(state.during)) ?? 1;
      state.before = sharesAfterSplit(state.before, ratio);
      state.during = sharesAfterSplit(state.during, ratio);
      splits.shift();
    }
  }
  for (const trade of trip.trades) {
    if (trade.tradeDate > date) break;
    splitUpTo(trade.tradeDate);
    const shares = sharesOf(trade);
    if (trade.tradeDate <= since) state.before = state.before.plus(shares);
    else {
      state.during = state.during.plus(shares);
      state.paid = state.paid.plus(shares.times(trade.price.amount));
      state.traded = true;
    }
  }
  splitUpTo(date);
  return state;
}

/**
 * One for each account and currency, the paper account first. Shares held going in count from the
 * close before, and a trade during the span from its own price.
 */
export function effectsOf(stakes: Stakes, span: PricedSpan): PositionEffect[] {
  const { symbol, price } = span;
  const positions = groupsOf(tripsDuring(stakes, span), ({ trades: [first] }) =>
    JSON.stringify([first.account, first.price.currency]),
  );
  return [...positions.values()]
    .map((own): PositionEffect => {
      const [{ account, price: traded }] = own[0].trades;
      const walks = own.map((trip) => walk(trip, splitsOfTrip(stakes, trip, span), span));
      const total = (part: 'before' | 'during' | 'paid') => sumOf(walks.map((one) => one[part]));
      const [before, after] = [total('before'), total('before').plus(total('during'))];
      const priced = price?.currency === traded.currency && price.change > -1 ? price : null;
      const gain =
        priced &&
        after
          .times(priced.close)
          .minus(before.times(priced.close).div(Exact.add(priced.change, 1)))
          .minus(total('paid'));
      return {
        symbol,
        account,
        sharesBefore: before.toFixed(),
        sharesAfter: after.toFixed(),
        traded: walks.some((one) => one.traded),
        change: price?.change ?? null,
        effect: gain && { amount: toCents(gain).toFixed(), currency: traded.currency },
      };
    })
    .toSorted((one, other) => (one.account ?? '').localeCompare(other.account ?? ''));
}
