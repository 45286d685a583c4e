// Simulated traders. Nothing here knows the product's rules or their thresholds.
import { drawsFor, type Draws } from '../../server/src/adapters/demo/draws.ts';
import type { HabitKind } from '../../server/src/domain/coaching/finding.ts';
import type { Side, StoredTrade } from '../../server/src/domain/trades/trade.ts';
import { dayAt, MINUTES, type Exchange, type Stock } from './stocks.ts';

export interface Style {
  name: string;
  /** Means, in minutes of trading. */
  pause: number;
  hold: number;
  /** The calendar that 200 round trips can take, in trading days. */
  span: number;
  /** Held at once. */
  positions?: number;
  /** Opens nothing after this minute of the session, and holds nothing overnight. */
  stopsAt?: number;
  /** Trades on this share of days, in spells. */
  activeShare?: number;
  steady?: boolean;
  datesOnly?: boolean;
  /** Exits early at a gain or a loss of this fraction. */
  bracket?: number;
  /** Half of the time, picks the symbol that has moved most today, either way. */
  likesMovers?: boolean;
}

const DAY = MINUTES;
export const STYLES: Style[] = [
  { name: 'Every five minutes', pause: 5, hold: 5, span: 200, stopsAt: 60, steady: true },
  { name: 'Scalper', pause: 8, hold: 6, span: 300, stopsAt: 90, activeShare: 0.6 },
  { name: 'Day trader', pause: 60, hold: 60, span: 400, stopsAt: 360 },
  { name: 'Day trader in bursts', pause: 25, hold: 45, span: 700, stopsAt: 360, activeShare: 0.3 },
  { name: 'Day trader of movers', pause: 90, hold: 60, span: 450, stopsAt: 360, likesMovers: true },
  { name: 'Swing trader', pause: DAY, hold: 2 * DAY, span: 1100 },
  {
    name: 'Swing trader with stops',
    pause: DAY,
    hold: 4 * DAY,
    span: 950,
    positions: 2,
    bracket: 0.05,
  },
  { name: 'Four positions', pause: 3 * DAY, hold: 7 * DAY, span: 1000, positions: 4 },
  { name: 'Dates only', pause: 1.5 * DAY, hold: 2 * DAY, span: 1100, datesOnly: true },
  {
    name: 'Dates only, three positions',
    pause: 3 * DAY,
    hold: 5 * DAY,
    span: 1000,
    positions: 3,
    datesOnly: true,
  },
];

export const PLANTS = {
  'Sooner after a loss': 'REVENGE_TRADE',
  'Larger after a loss': 'REVENGE_TRADE',
  'Buys a one-day rise': 'FOMO_BUY',
  'Buys a rise of several days': 'FOMO_BUY',
  'Buys the day after a rise': 'FOMO_BUY',
  'Sells into falls': 'PANIC_SELL',
  'Sells the day after a fall': 'PANIC_SELL',
  'Sells winners, keeps losers': 'DISPOSITION',
} satisfies Record<string, HabitKind>;

export interface Trader {
  style: Style;
  seed: string;
  plant: string | null;
  /** 1 for a moderate habit. It scales how often the trader gives way. */
  strength: number;
  roundTrips: number;
}

/** How often a moderate habit acts on its occasion: each trader draws their own from the range. */
const URGES: Record<string, [number, number]> = {
  'Sooner after a loss': [0.45, 0.7],
  'Larger after a loss': [0.45, 0.7],
  'Buys a one-day rise': [0.25, 0.45],
  'Buys a rise of several days': [0.25, 0.45],
  'Buys the day after a rise': [0.25, 0.45],
  'Sells into falls': [0.6, 0.9],
  'Sells the day after a fall': [0.6, 0.9],
  'Sells winners, keeps losers': [0.45, 0.7],
};
const WARM_UP_DAYS = 30;

const lastClose = (time: number) => dayAt(time) * DAY - 1;
const bell = (draws: Draws) => draws.between(-1, 1) + draws.between(-1, 1) + draws.between(-1, 1);

function activeDays(draws: Draws, count: number, share = 1): boolean[] {
  let active = true;
  return Array.from(
    { length: count },
    () => (active = draws.chance(0.3) ? draws.chance(share) : active),
  );
}

export function simulate({ stocks, days }: Exchange, trader: Trader): StoredTrade[] {
  const { style, plant, strength } = trader;
  const { positions = 1, stopsAt, bracket } = style;
  const draws = drawsFor('bench trader', trader.seed, style.name, plant ?? '');
  const urge = strength * draws.between(...(URGES[plant ?? ''] ?? [0, 0]));
  const gives = (name: keyof typeof PLANTS) => plant === name && draws.chance(urge);
  const active = activeDays(draws, days.length, style.activeShare);
  const start = draws.whole(WARM_UP_DAYS, Math.max(WARM_UP_DAYS, days.length - style.span)) * DAY;
  const end = (days.length - 2) * DAY;
  const [stake, stakeSpread] = [draws.between(3000, 30_000), draws.between(0.05, 0.35)];
  const [jump, scare] = [draws.between(0.025, 0.04), draws.between(0.02, 0.035)];
  const [inParts, fee] = [draws.chance(0.4), draws.pick(['0', '1'])];
  const watched = stocks
    .map((stock) => ({ stock, place: draws.between(0, 1) }))
    .toSorted((one, other) => one.place - other.place)
    .slice(0, Math.max(draws.whole(8, 20), 6 * positions))
    .map(({ stock }) => stock);
  const lasting = (mean: number) =>
    mean * (style.steady ? draws.between(0.9, 1.1) : Math.exp(0.8 * bell(draws) - 0.32));

  const fills: { time: number; trade: StoredTrade }[] = [];
  function order(stock: Stock, side: Side, time: number, adjustedShares: number): void {
    const { date, opensAt } = days[dayAt(time)] ?? { date: '', opensAt: 0 };
    const factor = stock.factorAt(time);
    const parts = inParts ? draws.pick([1, 2, 4]) : 1;
    for (let part = 0; part < parts; part += 1) {
      const trade: StoredTrade = {
        isin: null,
        name: null,
        short: null,
        paper: null,
        importId: null,
        own: null,
        note: null,
        id: String(fills.length),
        account: 'Simulated',
        symbol: stock.symbol,
        side,
        quantity: String(adjustedShares / factor / parts),
        price: { amount: (stock.priceAt(time) * factor).toFixed(2), currency: 'USD' },
        fee: part === 0 ? { amount: fee, currency: 'USD' } : null,
        tradeDate: date,
        executedAt: style.datesOnly ? null : opensAt + Math.round((time % DAY) * 60_000) + part,
      };
      fills.push({ time, trade });
    }
  }

  function whenFree(time: number): number {
    let free = time;
    while (free < end && (!active[dayAt(free)] || free % DAY > (stopsAt ?? DAY)))
      free = (dayAt(free) + 1) * DAY + draws.between(0, 20);
    return free;
  }

  /** Looks now, and on the next two days, for a symbol that has risen. */
  function choose(own: Stock[], planned: number): { stock: Stock | undefined; time: number } {
    const late = gives('Buys the day after a rise');
    const back =
      late || gives('Buys a one-day rise')
        ? 1
        : gives('Buys a rise of several days')
          ? draws.whole(3, 5)
          : 0;
    for (const look of back > 0 ? [0, 1, 2] : []) {
      const time = whenFree(planned + look * DAY);
      const seen = late ? lastClose(time) : time;
      const risen =
        time < end ? own.filter((each) => each.changeAt(seen, back) > jump * Math.sqrt(back)) : [];
      if (risen.length > 0) return { stock: risen[draws.whole(0, risen.length - 1)], time };
    }
    const moved = (stock: Stock) => Math.abs(stock.changeAt(planned, 1));
    const stock =
      style.likesMovers && draws.chance(0.5)
        ? own.toSorted((one, other) => moved(other) - moved(one))[0]
        : own[draws.whole(0, own.length - 1)];
    return { stock, time: planned };
  }

  function exitOf(stock: Stock, entry: number): number {
    const latest = stopsAt ? (dayAt(entry) + 1) * DAY - 1 : end;
    const gainAt = (time: number) =>
      stock.priceAt(Math.min(time, latest)) / stock.priceAt(entry) - 1;
    let hold = 1 + lasting(style.hold);
    if (gives('Sells winners, keeps losers')) {
      if (gainAt(entry + hold / 2) > 0) hold /= 2;
      else if (gainAt(entry + hold) < 0) hold *= 2.5;
    }
    const planned = Math.min(entry + hold, latest);
    let scaredOn = -1;
    for (let time = entry + 60; time < planned; time += 60) {
      if (bracket && Math.abs(gainAt(time)) > bracket) return time;
      const day = dayAt(time);
      const seen = plant === 'Sells the day after a fall' ? lastClose(time) : time;
      if (dayAt(seen) <= dayAt(entry) || day === scaredOn || stock.changeAt(seen, 1) > -scare)
        continue;
      if (gives('Sells into falls') || gives('Sells the day after a fall')) return time;
      scaredOn = day;
    }
    return planned;
  }

  for (let position = 0; position < positions; position += 1) {
    const own = watched.filter((_, index) => index % positions === position);
    let [time, lost] = [start, false];
    for (let trip = position; trip < trader.roundTrips; trip += positions) {
      const haste = lost && gives('Sooner after a loss') ? draws.between(0.02, 0.25) : 1;
      const planned = whenFree(time + 0.05 + haste * lasting(style.pause));
      if (planned >= end) break;
      const { stock, time: entry } = choose(own, planned);
      if (!stock) break;
      const boost = lost && gives('Larger after a loss') ? draws.between(1.5, 2.5) : 1;
      const amount = stake * boost * Math.exp(stakeSpread * bell(draws));
      const factor = stock.factorAt(entry);
      const shares = Math.ceil(amount / stock.priceAt(entry) / factor) * factor;
      time = Math.max(exitOf(stock, entry), entry + 0.01);
      order(stock, 'BUY', entry, shares);
      order(stock, 'SELL', time, shares);
      lost = stock.priceAt(time) < stock.priceAt(entry);
    }
  }
  return fills.toSorted((one, other) => one.time - other.time).map(({ trade }) => trade);
}
