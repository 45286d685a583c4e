import { MOMENTUM_DAYS, momentumAction } from '../grading/momentum.ts';
import { OPENING_CASH } from '../ledger/ledger.ts';
import { Exact } from '../money/exact.ts';
import type { Day } from '../time/day.ts';
import type { Account, MarketOrder } from './fills.ts';
import type { Tapes } from './tape.ts';
import { markOn } from './trade-round.ts';

export const BASELINES = ['BENCHMARK', 'EQUAL_WEIGHT', 'MOMENTUM'] as const;
export type Baseline = (typeof BASELINES)[number];

export const STRATEGIES = ['DESK', ...BASELINES] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** Dividends are put back to work once they come to this, in USD: a quarter of a per cent at first. */
const REINVEST_FROM = 250;

/** An equal part of the opening cash for each. That of a symbol that is not listed yet waits for it. */
function holdAll(day: Day, { cash, holdings }: Account, tapes: Tapes): MarketOrder[] {
  const part = Exact.div(OPENING_CASH, tapes.size);
  const trading = [...tapes].filter(([, tape]) => tape.barOn(day)).map(([symbol]) => symbol);
  const held = trading.filter((symbol) => holdings.has(symbol));
  const spare = cash.minus(part.times(tapes.size - holdings.size));
  return trading.flatMap((symbol): MarketOrder[] => {
    if (holdings.has(symbol) && spare.lt(REINVEST_FROM)) return [];
    const size = holdings.has(symbol) ? spare.div(held.length) : part;
    return [{ symbol, side: 'BUY', size: size.toFixed(2, Exact.ROUND_DOWN), day }];
  });
}

/** Buys an equal part of equity in what has risen and is not held, and sells all of what has fallen. */
function followMomentum(day: Day, account: Account, tapes: Tapes): MarketOrder[] {
  const part = Exact.div(markOn(day, account, tapes, []).equity, tapes.size);
  return [...tapes].flatMap(([symbol, tape]): MarketOrder[] => {
    const side = momentumAction(tape.changeOver(MOMENTUM_DAYS, day));
    const held = account.holdings.get(symbol)?.quantity;
    if (side === 'SELL' && held) return [{ symbol, side, size: held.toFixed(), day }];
    if (side !== 'BUY' || held) return [];
    return [{ symbol, side, size: part.toFixed(2, Exact.ROUND_DOWN), day }];
  });
}

/** What each orders at a decision day's close. The benchmark's tapes are its own alone. */
export const BASELINE_ORDERS: Record<Baseline, typeof holdAll> = {
  BENCHMARK: holdAll,
  EQUAL_WEIGHT: holdAll,
  MOMENTUM: followMomentum,
};
