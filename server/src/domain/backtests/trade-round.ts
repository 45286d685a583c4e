import { balancesOf, valueOf, type LedgerEntry } from '../ledger/ledger.ts';
import { sumOf, toCents } from '../money/exact.ts';
import { ACCOUNT_CURRENCY, type BrokerAccount } from '../orders/account.ts';
import type { Day } from '../time/day.ts';
import { fillOn, type Account, type MarketOrder } from './fills.ts';
import type { Round } from './schedule.ts';
import type { Tapes } from './tape.ts';
import type { Costs } from './terms.ts';

/** An account at one day's close. Amounts are decimals in USD. */
export interface Mark {
  date: Day;
  equity: string;
  cash: string;
  /** The value of that day's fills. */
  traded: string;
  fees: string;
}

export interface TradedRound {
  account: Account;
  entries: LedgerEntry[];
  marks: Mark[];
  /** By symbol: its fill, or why there was none. */
  outcomes: Map<string, LedgerEntry | 'NO_CASH' | 'NO_PRICE'>;
}

/** A holding whose prices have ended stays at its last close. */
function valued({ holdings }: Account, tapes: Tapes, day: Day) {
  return [...holdings].map(([symbol, { quantity, lots, last }]) => {
    const price = tapes.get(symbol)?.closeBy(day) ?? last.price;
    return { symbol, quantity, lots, price, value: toCents(quantity.times(price)) };
  });
}

export function statementOn(day: Day, account: Account, tapes: Tapes): BrokerAccount {
  const holdings = valued(account, tapes, day);
  return {
    externalId: null,
    blocked: null,
    cash: account.cash.toFixed(),
    equity: account.cash.plus(sumOf(holdings.map(({ value }) => value))).toFixed(),
    positions: holdings.map(({ symbol, quantity, lots, price, value }) => ({
      symbol,
      quantity: quantity.toFixed(),
      available: quantity.toFixed(),
      cost: toCents(sumOf(lots.map(({ cost }) => cost))).toFixed(),
      value: value.toFixed(),
      price: { amount: price.toFixed(), currency: ACCOUNT_CURRENCY },
      priceAt: null,
      stale: !tapes.get(symbol)?.barOn(day),
    })),
  };
}

export function markOn(date: Day, account: Account, tapes: Tapes, fills: LedgerEntry[]): Mark {
  const values = valued(account, tapes, date).map(({ value }) => value);
  return {
    date,
    equity: account.cash.plus(sumOf(values)).toFixed(),
    cash: account.cash.toFixed(),
    traded: sumOf(fills.map((fill) => valueOf(fill, fill.quantity))).toFixed(),
    fees: sumOf(fills.map(({ fee }) => fee ?? 0)).toFixed(),
  };
}

/**
 * Takes an account through the days after a decision day. On each come splits and dividends, then
 * sales, then buys. An order that has met no price by the round's end lapses.
 */
export function tradeRound(
  opening: Account,
  orders: readonly MarketOrder[],
  { day: decidedOn, following }: Round,
  tapes: Tapes,
  costs: Costs,
): TradedRound {
  const round: TradedRound = { account: opening, entries: [], marks: [], outcomes: new Map() };
  const post = (entries: LedgerEntry[]) => {
    if (entries.length > 0) round.account = balancesOf(entries, round.account);
    round.entries.push(...entries);
  };
  const inTurn = orders.toSorted((a, b) => Number(a.side === 'BUY') - Number(b.side === 'BUY'));

  for (const [index, day] of following.entries()) {
    const after = following[index - 1] ?? decidedOn;
    const held = [...round.account.holdings.keys()];
    post(held.flatMap((symbol) => tapes.get(symbol)?.actionsIn(after, day) ?? []));
    const fills: LedgerEntry[] = [];
    for (const order of inTurn.filter(({ symbol }) => !round.outcomes.has(symbol))) {
      const tape = tapes.get(order.symbol);
      const outcome = tape && fillOn(day, order, tape, round.account, costs);
      if (outcome) round.outcomes.set(order.symbol, outcome);
      if (!outcome || outcome === 'NO_CASH') continue;
      fills.push(outcome);
      post([outcome]);
    }
    round.marks.push(markOn(day, round.account, tapes, fills));
  }
  for (const { symbol } of orders)
    if (!round.outcomes.has(symbol)) round.outcomes.set(symbol, 'NO_PRICE');
  return round;
}
