import { Exact } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import type { Holding } from './holdings.ts';

/** One security in one currency, over all the accounts of imported and typed trades. */
export interface ImportedHolding {
  /** Its symbol, or else its ISIN. */
  security: string;
  /** Negative for a short, as is the cost. */
  quantity: string;
  cost: Money;
}

/** As much of the imported holdings as a prompt has room for. */
export interface ImportedHoldings {
  /** Of all that there are. */
  count: number;
  listed: ImportedHolding[];
}

/** More would not fit the manager's prompt in the smallest context. */
export const MAX_OTHER_IMPORTED = 3;
const MAX_CURRENCIES = 2;

function summed(holdings: readonly Holding[]): ImportedHolding[] {
  const sums = new Map<string, ImportedHolding>();
  for (const { symbol, isin, quantity, cost } of holdings) {
    const security = symbol ?? isin ?? '';
    const key = `${security} ${cost.currency}`;
    const sum = sums.get(key);
    sums.set(key, {
      security,
      quantity: Exact.add(quantity, sum?.quantity ?? 0).toFixed(),
      cost: { ...cost, amount: Exact.add(cost.amount, sum?.cost.amount ?? 0).toFixed() },
    });
  }
  return [...sums.values()];
}

/** Costs compare only within a currency, so the commonest currency comes first. */
function largestFirst(holdings: readonly ImportedHolding[]): ImportedHolding[] {
  const uses = new Map<string, number>();
  for (const { cost } of holdings) uses.set(cost.currency, (uses.get(cost.currency) ?? 0) + 1);
  return holdings.toSorted(
    ({ cost: one }, { cost: other }) =>
      (uses.get(other.currency) ?? 0) - (uses.get(one.currency) ?? 0) ||
      one.currency.localeCompare(other.currency) ||
      Math.abs(Number(other.amount)) - Math.abs(Number(one.amount)),
  );
}

export function importedIn(listed: readonly ImportedHolding[], symbol: string): ImportedHolding[] {
  return listed.filter(({ security }) => security === symbol).slice(0, MAX_CURRENCIES);
}

/** Those in the symbols asked about, and the largest of the rest. */
export function importedHoldingsFor(
  holdings: readonly Holding[],
  symbols: readonly string[],
): ImportedHoldings {
  const all = largestFirst(summed(holdings));
  const own = new Set(symbols.flatMap((symbol) => importedIn(all, symbol)));
  const largest = new Set(
    all.filter(({ security }) => !symbols.includes(security)).slice(0, MAX_OTHER_IMPORTED),
  );
  return { count: all.length, listed: all.filter((one) => own.has(one) || largest.has(one)) };
}
