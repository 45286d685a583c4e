import { isSimulated } from '../market/instrument.ts';
import { daysBetween } from '../time/day.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../time/instant.ts';
import type { Closure, RoundTrip } from '../trades/round-trip.ts';
import type { Trade } from '../trades/trade.ts';
import type { Work } from '../work/work.ts';

/** The longest gap between two fills of one order, and between two steps of one scale-out. */
const LONGEST_GAP_MS = { ENTRY: 5 * MINUTE_MS, EXIT: HOUR_MS };

export type Timed = Pick<Trade, 'tradeDate' | 'executedAt'>;

/** One decision of the trader's, however many fills it took. A trade that turns a position round is an exit. */
export interface Action {
  kind: 'ENTRY' | 'EXIT';
  trades: [Trade, ...Trade[]];
  /** Of the shares that it opened or closed. */
  closures: Closure[];
  shares: number;
  amount: number;
}

/** The trades of some whole days, oldest first, with at least the closures that they made. */
export interface Days {
  trades: readonly Trade[];
  roundTrips: readonly Pick<RoundTrip, 'closures'>[];
}

/** What came of some closures, in their own currency. */
export interface Outcome {
  result: number;
  cost: number;
  /** The mean, by cost. */
  heldDays: number;
}

/** Trades follow one another only within one: a practice has its own clock, and demo symbols are play. */
export function timelineOf(symbol: string | null, practiceId: string | null): string {
  return `${isSimulated(symbol ?? '')} ${practiceId}`;
}

/** Whole days unless both have a time. */
export function daysApart(from: Timed, to: Timed): number {
  return from.executedAt === null || to.executedAt === null
    ? from.tradeDate === to.tradeDate
      ? 0
      : daysBetween(from.tradeDate, to.tradeDate)
    : (to.executedAt - from.executedAt) / DAY_MS;
}

export function outcomeOf(closures: readonly Closure[]): Outcome {
  let [result, cost, costDays] = [0, 0, 0];
  for (const closure of closures) {
    result += Number(closure.result);
    cost += Number(closure.cost);
    costDays += Number(closure.cost) * daysApart(closure.opening, closure.closing);
  }
  return { result, cost, heldDays: cost > 0 ? costDays / cost : 0 };
}

function continues({ kind, trades }: Action, trade: Trade): boolean {
  const last = trades.at(-1) ?? trades[0];
  return (
    last.side === trade.side &&
    last.paper?.byAutopilot === trade.paper?.byAutopilot &&
    last.tradeDate === trade.tradeDate &&
    daysApart(last, trade) * DAY_MS <= LONGEST_GAP_MS[kind]
  );
}

/** Each trade's action, in the order of the trades. */
export function* actionsOf({ trades, roundTrips }: Days): Work<Map<Trade, Action>> {
  const actions = new Map<Trade, Action>();
  const latest = new Map<string | null, Action>();
  for (const trade of trades) {
    const kind = trade.pnl === null && trade.openedQuantity !== '0' ? 'ENTRY' : 'EXIT';
    const position = trade.roundTripId ?? `${trade.account} ${trade.symbol ?? trade.isin}`;
    let action = latest.get(position);
    if (action?.kind === kind && continues(action, trade)) action.trades.push(trade);
    else action = { kind, trades: [trade], closures: [], shares: 0, amount: 0 };
    action.shares += Number(trade.quantity);
    action.amount += Number(trade.quantity) * Number(trade.price.amount);
    latest.set(position, action);
    actions.set(trade, action);
    yield;
  }
  for (const { closures } of roundTrips) {
    for (const closure of closures) {
      const entry = actions.get(closure.opening);
      if (entry?.kind === 'ENTRY') entry.closures.push(closure);
      actions.get(closure.closing)?.closures.push(closure);
      yield;
    }
  }
  return actions;
}
