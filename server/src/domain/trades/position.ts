import type { Decimal } from 'decimal.js';
import { Exact, sharesAfterSplit, sumOf, toPrice, ZERO } from '../money/exact.ts';
import type { Closure, RoundTrip } from './round-trip.ts';
import type { MatchedTrade } from './trade.ts';

/** Far below a cent, so that results add up to a broker's own total. */
const RESULT_DECIMALS = 8;
/** What the rounding of a broker, or of a split, can leave of a position that was closed. */
const DUST = new Exact('1e-8');

interface Lot<Each> {
  opening: Each;
  /** These two are on the present share basis. */
  whole: Decimal;
  left: Decimal;
}

const figure = (value: Decimal) => value.toDecimalPlaces(RESULT_DECIMALS).toFixed();

function costOf({ opening, whole }: Lot<MatchedTrade>, shares: Decimal): Decimal {
  const asTraded = whole.eq(opening.quantity) ? shares : shares.times(opening.quantity).div(whole);
  return asTraded.times(opening.price.amount);
}

function closureOf<Each extends MatchedTrade>(
  lot: Lot<Each>,
  closing: Each,
  shares: Decimal,
): Closure<Each> {
  const { opening } = lot;
  const cost = costOf(lot, shares);
  const gain = shares.times(closing.price.amount).minus(cost);
  let result = closing.side === 'SELL' ? gain : gain.neg();
  const otherFees = [];
  for (const [{ fee }, whole] of [
    [opening, lot.whole],
    [closing, closing.quantity],
  ] as const) {
    if (!fee) continue;
    const share = shares.times(fee.amount).div(whole);
    if (fee.currency === closing.price.currency) result = result.minus(share);
    else otherFees.push({ amount: figure(share), currency: fee.currency });
  }
  return {
    opening,
    closing,
    quantity: shares.toFixed(),
    cost: figure(cost),
    result: figure(result),
    otherFees,
  };
}

/** One security in one account, matched first in, first out. It writes each trade's outcome into it. */
export class Position<Each extends MatchedTrade> {
  readonly roundTrips: RoundTrip<Each>[] = [];
  #trip: RoundTrip<Each> | null = null;
  #lots: Lot<Each>[] = [];
  #oldest = 0;
  #size = ZERO;

  /** Negative for a short. */
  get shares(): Decimal {
    return this.#trip?.direction === 'SHORT' ? this.#size.neg() : this.#size;
  }

  split(ratio: Decimal.Value): void {
    const lots = this.#lots.slice(this.#oldest);
    for (const lot of lots) {
      lot.whole = lot.whole.times(ratio);
      lot.left = lot.left.times(ratio);
    }
    const exact = sumOf(lots.map(({ left }) => left));
    this.#size = sharesAfterSplit(exact, 1);
    const newest = lots.at(-1);
    if (newest) newest.left = newest.left.plus(this.#size).minus(exact);
  }

  /** What a sell cannot close opens a short only if it `mayShort`. A cover opens nothing. */
  add(trade: Each, mayShort: boolean): void {
    const direction = trade.side === 'BUY' ? 'LONG' : 'SHORT';
    const opposed = this.#trip?.direction === direction ? null : this.#trip;
    const rest = opposed ? this.#close(opposed, trade) : new Exact(trade.quantity);
    if (opposed && rest.lte(DUST)) return;
    if (direction === 'SHORT' ? !mayShort : trade.short === true) {
      trade.unmatchedQuantity = rest.toFixed();
      return;
    }
    if (this.#trip) this.#trip.trades.push(trade);
    else {
      this.#trip = { id: trade.id, direction, trades: [trade], closures: [], open: null };
      this.roundTrips.push(this.#trip);
    }
    this.#lots.push({ opening: trade, whole: new Exact(trade.quantity), left: rest });
    this.#size = this.#size.plus(rest);
    trade.openedQuantity = rest.toFixed();
    trade.roundTripId ??= this.#trip.id;
  }

  /** Notes what is still held. */
  finish(): void {
    if (!this.#trip) return;
    const cost = sumOf(this.#lots.slice(this.#oldest).map((lot) => costOf(lot, lot.left)));
    this.#trip.open = { quantity: this.#size.toFixed(), cost: figure(cost) };
  }

  /** Gives the shares of the trade that are left over. */
  #close(trip: RoundTrip<Each>, trade: Each): Decimal {
    let rest = new Exact(trade.quantity);
    const first = trip.closures.length;
    for (let lot = this.#lots[this.#oldest]; lot && rest.gt(0); lot = this.#lots[this.#oldest]) {
      const shares = Exact.min(lot.left, rest);
      trip.closures.push(closureOf(lot, trade, shares));
      rest = rest.minus(shares);
      lot.left = lot.left.minus(shares);
      if (lot.left.isZero()) this.#oldest += 1;
    }
    const closed = Exact.sub(trade.quantity, rest);
    const closures = trip.closures.slice(first);
    const { currency } = trade.price;
    const entry = sumOf(closures.map(({ cost }) => cost)).div(closed);
    trade.entryPrice = { amount: toPrice(entry).toFixed(), currency };
    trade.pnl = { amount: sumOf(closures.map(({ result }) => result)).toFixed(), currency };
    trade.roundTripId = trip.id;
    trip.trades.push(trade);
    this.#size = this.#size.minus(closed);
    if (this.#size.lte(DUST))
      [this.#trip, this.#lots, this.#oldest, this.#size] = [null, [], 0, ZERO];
    return rest;
  }
}
