import { asTradedFactor, barsBefore } from '../market/price-history.ts';
import type { Day } from '../time/day.ts';
import type { TradeRecord } from '../trades/matching.ts';
import type { RoundTrip } from '../trades/round-trip.ts';
import type { Trade } from '../trades/trade.ts';
import { marketOf, type TradedMarket } from '../trades/traded-market.ts';
import type { Work } from '../work/work.ts';
import { standingOf } from './sharp-moves.ts';

/** One position on one trading day. */
export interface HeldDay {
  day: Day;
  /** Trading days since it was opened. */
  age: number;
  /** Against its average price: at the price of the day's first exit, or else at the close. Null if level. */
  ahead: boolean | null;
  /** By how much, as a signed fraction of that average price. */
  gain: number;
  /** Of its bar. */
  index: number;
  /** The day's first. */
  exit: Trade | null;
}

export interface HeldPosition {
  trip: RoundTrip;
  market: TradedMarket;
  days: HeldDay[];
}

const fitsMarket = ({ trades }: RoundTrip, market: TradedMarket) =>
  trades.every(({ tradeDate, price }) => standingOf(market, tradeDate, Number(price.amount)));

/** Each day of the position, from its opening to its close or the last day. */
function* heldDaysOf(
  trip: RoundTrip,
  { bars, splits }: TradedMarket,
  lastDay: Day,
): Work<HeldDay[]> {
  const { trades, direction, open } = trip;
  const [adds, sign] = direction === 'LONG' ? ['BUY', 1] : ['SELL', -1];
  const until = open ? lastDay : (trades.at(-1)?.tradeDate ?? lastDay);
  const days: HeldDay[] = [];
  let [next, shares, average] = [0, 0, 0];
  /** Gives the gain on each share, for an exit. */
  function apply({ side, tradeDate, price, quantity, openedQuantity }: Trade): number | null {
    const factor = asTradedFactor(splits, tradeDate);
    const adjusted = Number(price.amount) / factor;
    if (side !== adds) {
      shares = Math.max(0, shares - Number(quantity) * factor);
      return adjusted - average;
    }
    const added = Number(openedQuantity) * factor;
    average += ((adjusted - average) * added) / (shares + added);
    shares += added;
    return null;
  }
  const first = barsBefore(bars, trades[0].tradeDate);
  for (let age = 0, bar = bars[first]; bar && bar.date <= until; bar = bars[first + ++age]) {
    let realised: number | null = null;
    let exit: Trade | null = null;
    for (let trade = trades[next]; trade && trade.tradeDate <= bar.date; trade = trades[++next]) {
      const gain = apply(trade);
      realised ??= gain;
      if (gain !== null) exit ??= trade;
    }
    const gain = sign * (realised ?? bar.close - average);
    days.push({
      day: bar.date,
      age,
      ahead: gain === 0 ? null : gain > 0,
      gain: gain / average,
      index: first + age,
      exit,
    });
    yield;
  }
  return days;
}

/** Those whose every price fits the market's. */
export function* heldPositionsOf(
  trips: readonly RoundTrip[],
  { markets, trades }: TradeRecord,
): Work<HeldPosition[]> {
  const positions: HeldPosition[] = [];
  for (const trip of trips) {
    const market = marketOf(markets, trip.trades[0]);
    if (!market || !fitsMarket(trip, market)) continue;
    const days = yield* heldDaysOf(trip, market, trades.at(-1)?.tradeDate ?? '');
    positions.push({ trip, market, days });
  }
  return positions;
}
