import { quotingUnitOf } from '../../domain/money/minor-units.ts';
import type { Money } from '../../domain/money/money.ts';
import { isNear } from './figures.ts';
import type { Format } from './format.ts';
import { amountOf, ifClear, inMajorUnits, majorOf, type Priced } from './prices.ts';
import type { Figure, Row } from './row.ts';

const FEE_DECIMALS = 8;

/** Major units of the price's currency for one of the account's. */
export interface Rate {
  value: number;
  /** The account's currency, where the row names it. */
  from: string | null;
}

export function rateOf(row: Row, format: Format, price: Priced, quantity: number): Rate | null {
  const value = ifClear(() => row.number('RATE'));
  if (!value || value < 0) return null;
  const total = ifClear(() => amountOf(row));
  const from =
    total?.currency && majorOf(total.currency) !== majorOf(price.currency) ? total.currency : null;
  if (format.rateIn === 'MAJOR_UNITS') return { value, from };
  if (format.rateIn === 'QUOTED_UNITS')
    return { value: inMajorUnits({ amount: value, currency: price.currency }), from };
  // Files write a rate either way round, and the amount shows which.
  const implied = (inMajorUnits(price) * quantity) / (total?.amount ?? 0);
  const [nearest = value] = [value, 1 / value].toSorted(
    (one, other) => Math.abs(one - implied) - Math.abs(other - implied),
  );
  return isNear(nearest, implied) ? { value: nearest, from } : null;
}

/** One sum for each currency, that of the price first. A fee that names none is in pounds, not pence. */
export function summedFees(fees: readonly Figure[], price: Priced, rate: Rate | null): Money[] {
  if (fees.length === 0) return [];
  const home = majorOf(price.currency);
  const sums = new Map<string, number>([[home, 0]]);
  for (const fee of fees) {
    const { currency, perMajor } = quotingUnitOf(fee.currency ?? home, 'EQUITY');
    const converts = rate && currency !== home && (rate.from ?? currency) === currency;
    const into = converts ? home : currency;
    sums.set(into, (sums.get(into) ?? 0) + (fee.amount / perMajor) * (converts ? rate.value : 1));
  }
  return [...sums]
    .filter(([, sum]) => sum !== 0)
    .map(([currency, sum]) => ({
      amount: String(Number(sum.toFixed(FEE_DECIMALS))),
      currency,
    }));
}

interface Order {
  fees: Figure[];
  rate: Rate | null;
  shares: number;
}

/** Fees and rates that stand in rows of their own. An order's fills share its fees by their size. */
export class OrderFees {
  readonly #orders = new Map<string, Order>();

  of(id: string): Order {
    const order = this.#orders.get(id) ?? { fees: [], rate: null, shares: 0 };
    this.#orders.set(id, order);
    return order;
  }

  shareOf(id: string, quantity: number): Figure[] {
    const { fees, shares } = this.of(id);
    return fees.map(({ amount, currency }) => ({ amount: (amount * quantity) / shares, currency }));
  }
}
