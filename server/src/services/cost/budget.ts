import { Decimal } from 'decimal.js';
import { formatMoney } from '../../domain/facts/figures.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Field } from '../../settings/field.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';

/** What one run has been charged, with the estimates of its calls in flight. */
export interface RunTab {
  total: Decimal;
}

export interface Reservation {
  /** Replaces the estimate at once. Gives the function that learns when, and whether, the database has the charge. */
  settle(charge: Decimal): (stored: Promise<boolean>) => Promise<void>;
}

const usd = (amount: Decimal.Value) => formatMoney(new Decimal(amount).toNumber(), 'USD');
const todayStart = (): Instant => Date.parse(dayOf(Date.now(), 'UTC'));

/** Holds each call's estimate against the budgets until its cost is known, so calls side by side cannot overshoot together. */
export class Budgets {
  readonly #settings: Settings;
  readonly #readChargesSince: (since: Instant) => Promise<string>;
  #inFlight = new Decimal(0);
  /** Charges that are never stored: those of incognito runs. */
  #unstored = { since: 0, total: new Decimal(0) };
  /** Rises with each stored charge, so that a sum which was read meanwhile is not trusted alone. */
  #storedTotal = new Decimal(0);

  constructor(settings: Settings, readChargesSince: (since: Instant) => Promise<string>) {
    this.#settings = settings;
    this.#readChargesSince = readChargesSince;
  }

  /** Null when no budget is set for the day. */
  async leftToday(): Promise<Decimal | null> {
    const budget = this.#settings.get(FIELDS.dayBudget);
    return budget === null
      ? null
      : Decimal.max(0, Decimal.sub(budget, (await this.#spentToday())()));
  }

  /** Throws `RefusedError`. A null estimate is a model with no price, which no budget could restrain. */
  async reserve(tab: RunTab, model: string, estimate: string | null): Promise<Reservation> {
    const [runBudget, dayBudget] = [
      this.#settings.get(FIELDS.runBudget),
      this.#settings.get(FIELDS.dayBudget),
    ];
    if (estimate === null && (runBudget ?? dayBudget) !== null) throw unpriced(model);
    const held = new Decimal(estimate ?? 0);
    const spentToday = dayBudget === null ? null : await this.#spentToday();
    // From here to the end nothing is awaited, so two calls cannot both take the last of a budget.
    if (runBudget !== null && tab.total.plus(held).gt(runBudget))
      throw overBudget("The run's", FIELDS.runBudget, runBudget, tab.total, held);
    if (dayBudget !== null && spentToday?.().plus(held).gt(dayBudget))
      throw overBudget("Today's", FIELDS.dayBudget, dayBudget, spentToday(), held);
    tab.total = tab.total.plus(held);
    this.#inFlight = this.#inFlight.plus(held);
    return {
      settle: (charge) => {
        tab.total = tab.total.minus(held).plus(charge);
        this.#inFlight = this.#inFlight.minus(held).plus(charge);
        return (stored) => this.#book(charge, stored);
      },
    };
  }

  async #book(charge: Decimal, stored: Promise<boolean>): Promise<void> {
    let isStored = false;
    try {
      isStored = await stored;
    } finally {
      this.#inFlight = this.#inFlight.minus(charge);
      if (isStored) this.#storedTotal = this.#storedTotal.plus(charge);
      else this.#unstored = { since: todayStart(), total: this.#unstoredToday().plus(charge) };
    }
  }

  #unstoredToday(): Decimal {
    return this.#unstored.since === todayStart() ? this.#unstored.total : new Decimal(0);
  }

  /** Gives a function, so that the caller adds this process's part at the moment of its decision. */
  async #spentToday(): Promise<() => Decimal> {
    const before = this.#storedTotal;
    const stored = await this.#readChargesSince(todayStart());
    return () =>
      Decimal.sum(stored, this.#storedTotal.minus(before), this.#inFlight, this.#unstoredToday());
  }
}

export function unpriced(model: string): RefusedError {
  return new RefusedError(
    `A budget is set, but ${model} has no known price. Give it one in ${FIELDS.modelPrices.name}, such as ${model}=0/0 for a free model.`,
  );
}

function overBudget(
  whose: string,
  field: Field<string>,
  budget: string,
  spent: Decimal,
  next: Decimal,
): RefusedError {
  return new RefusedError(
    `${whose} budget of ${usd(budget)} allows no further call: ${usd(spent)} is spent or under way, and the next would take about ${usd(next)}. Raise ${field.name} to go on.`,
  );
}
