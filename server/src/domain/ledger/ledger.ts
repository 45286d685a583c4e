import type { Decimal } from 'decimal.js';
import { Exact, sharesAfterSplit, toCents, ZERO } from '../money/exact.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import { remembered } from '../work/remembered.ts';
import { takeFromLots, type Lot } from './lots.ts';

/** In USD. */
export const OPENING_CASH = '100000';

export type LedgerKind = 'BUY' | 'SELL' | 'SPLIT' | 'DIVIDEND';

/** One thing that happened. It holds no balance, so one that is dated back corrects all after it. */
export interface LedgerEntry {
  /** A fill's client order id, or the kind, symbol and date of a split or dividend. */
  key: string;
  kind: LedgerKind;
  symbol: string;
  date: Day;
  at: Instant;
  /** The shares of a fill, or the new shares for each old one in a split; 1 for a dividend. */
  quantity: string;
  /** For each share, as traded; 0 for a split. */
  price: string;
  currency: string;
  /** USD for one unit of the currency. */
  rate: string;
  rateSource: string | null;
  /** In USD, on a fill. Only a backtest charges one. */
  fee?: string;
}

/** An entry with what it changed, and the balances after it. */
export interface LedgerLine {
  entry: LedgerEntry;
  shares: Decimal;
  cash: Decimal;
  held: Decimal;
  balance: Decimal;
}

interface Holding {
  quantity: Decimal;
  /** Costs are in USD. */
  lots: Lot[];
  /** The last fill's price and rate, on the holding's share basis. */
  last: { price: Decimal; currency: string; rate: string; at: Instant };
}

export interface Balances {
  lines: LedgerLine[];
  cash: Decimal;
  holdings: Map<string, Holding>;
}

/** At one instant, a split or dividend comes before the fills of its day's open. */
const TURN: Record<LedgerKind, number> = { SPLIT: 0, DIVIDEND: 1, BUY: 2, SELL: 2 };

/** In USD. */
export function valueOf({ price, rate }: LedgerEntry, shares: Decimal.Value): Decimal {
  return toCents(Exact.mul(shares, price).times(rate));
}

/** Changes the holding, and gives the entry's effect on cash. */
function post(holding: Holding, entry: LedgerEntry): Decimal {
  const { kind, quantity, price, currency, rate, at } = entry;
  if (kind === 'DIVIDEND') return valueOf(entry, holding.quantity);
  if (kind === 'SPLIT') {
    holding.quantity = sharesAfterSplit(holding.quantity, quantity);
    holding.lots = holding.lots.map((lot) => ({ ...lot, quantity: lot.quantity.times(quantity) }));
    holding.last = { ...holding.last, price: holding.last.price.div(quantity) };
    return ZERO;
  }
  const [gross, fee] = [valueOf(entry, quantity), entry.fee ?? 0];
  const value = kind === 'BUY' ? gross.plus(fee) : gross.minus(fee);
  holding.last = { price: new Exact(price), currency, rate, at };
  holding.quantity = holding.quantity.plus(kind === 'BUY' ? quantity : `-${quantity}`);
  if (kind === 'BUY') holding.lots.push({ quantity: new Exact(quantity), cost: value });
  else takeFromLots(holding.lots, quantity);
  return kind === 'BUY' ? value.neg() : value;
}

/** Adds the entries up, in the order of time and then as given. `before` is left as it was. */
export function balancesOf(
  entries: readonly LedgerEntry[],
  before?: Pick<Balances, 'cash' | 'holdings'>,
): Balances {
  const holdings = new Map(before?.holdings);
  let balance = before?.cash ?? new Exact(OPENING_CASH);
  const lines = entries
    .toSorted((one, other) => one.at - other.at || TURN[one.kind] - TURN[other.kind])
    .map((entry): LedgerLine => {
      const { symbol, currency, rate, at } = entry;
      const held = holdings.get(symbol) ?? {
        quantity: ZERO,
        lots: [],
        last: { price: ZERO, currency, rate, at },
      };
      // Only a holding of `before` needs a copy, and one of many lots is costly.
      const holding =
        held === before?.holdings.get(symbol) ? { ...held, lots: [...held.lots] } : held;
      const heldBefore = held.quantity;
      const cash = post(holding, entry);
      balance = balance.plus(cash);
      if (holding.quantity.isZero()) holdings.delete(symbol);
      else holdings.set(symbol, holding);
      return {
        entry,
        shares: holding.quantity.minus(heldBefore),
        cash,
        held: holding.quantity,
        balance,
      };
    });
  return { lines, cash: balance, holdings };
}

/** The same for a whole ledger, worked out once for as long as it is the same list. */
export const ledgerBalances = remembered((entries: readonly LedgerEntry[]) => balancesOf(entries));
