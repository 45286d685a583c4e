import { Decimal } from 'decimal.js';
import type { Charges } from '../../db/cost/call-rows.ts';
import { NEWSROOM, type Payer } from '../../domain/cost/payer.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { formatMoney } from '../../domain/text/formats.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Field } from '../../settings/field.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';
import { DayTally, todayStart } from './day-tally.ts';

/** What one run has been charged, with the estimates of its calls in flight. */
export interface RunTab {
  payer: Payer;
  total: Decimal;
}

export interface Reservation {
  /** Replaces the estimate at once. Gives the function that learns when, and whether, the database has the charge. */
  settle(charge: Decimal): (stored: Promise<boolean>) => Promise<void>;
}

interface Limit {
  whose: string;
  field: Field<string>;
  budget: string;
  /** A function, so that this process's part is added at the moment of the decision. */
  spent: () => Decimal;
}

type ReadCharges = (since: Instant, payer: Payer) => Promise<Charges>;

export const BUDGETS = [
  FIELDS.runBudget,
  FIELDS.userDayBudget,
  FIELDS.newsroomDayBudget,
  FIELDS.dayBudget,
];

export const anyBudgetSet = (settings: Settings) =>
  BUDGETS.some((field) => settings.get(field) !== null);

/** Without a budget of its own, the newsroom has as much as a user. */
export const dayFieldOf = (settings: Settings, payer: Payer): Field<string> =>
  payer === NEWSROOM && settings.get(FIELDS.newsroomDayBudget) !== null
    ? FIELDS.newsroomDayBudget
    : FIELDS.userDayBudget;

/** Bounded, since a busy server always has some charge on its way to the database. */
const MOST_SECOND_LOOKS = 3;

const usd = (amount: Decimal.Value) => formatMoney(new Decimal(amount).toNumber(), 'USD');

/** Holds each call's estimate against the budgets until its cost is known, so calls side by side cannot overshoot together. */
export class Budgets {
  readonly #settings: Settings;
  readonly #readCharges: ReadCharges;
  readonly #all = new DayTally();
  readonly #byPayer = new Map<Payer, DayTally>();
  /** The charges that are being written, and how many ever were. */
  readonly #storing = new Set<Promise<boolean>>();
  #storesBegun = 0;

  constructor(settings: Settings, readCharges: ReadCharges) {
    this.#settings = settings;
    this.#readCharges = readCharges;
  }

  /** With what is under way in this process. */
  async spentToday(payer: Payer): Promise<Decimal> {
    return (await this.#today(payer)).own();
  }

  /** Under the tighter of the payer's budget and the server's; null with neither. */
  async leftToday(payer: Payer): Promise<Decimal | null> {
    const limits = await this.#dayLimits(payer);
    const left = limits.map(({ budget, spent }) => Decimal.sub(budget, spent()));
    return left.length === 0 ? null : Decimal.max(0, Decimal.min(...left));
  }

  /** Throws `RefusedError`. A null estimate is a model with no price, which no budget could restrain. */
  async reserve(
    tab: RunTab,
    model: string,
    estimate: string | null,
    looks = MOST_SECOND_LOOKS,
  ): Promise<Reservation> {
    if (estimate === null && anyBudgetSet(this.#settings)) throw unpriced(model);
    const held = new Decimal(estimate ?? 0);
    const storesEnded = this.#storesBegun - this.#storing.size;
    const limits = [
      ...this.#limit("The run's", FIELDS.runBudget, () => tab.total),
      ...(await this.#dayLimits(tab.payer)),
    ];
    // From here to the end nothing is awaited, so two calls cannot both take the last of a budget.
    const passed = limits.find(({ budget, spent }) => spent().plus(held).gt(budget));
    // A charge that was written during the read may be in its sum and in this process's too.
    if (passed && looks > 0 && this.#storesBegun > storesEnded) {
      await Promise.allSettled(this.#storing);
      return this.reserve(tab, model, estimate, looks - 1);
    }
    if (passed) throw overBudget(passed, held);
    const tallies = [this.#all, this.#tallyOf(tab.payer)];
    const add = (amount: Decimal) => {
      tab.total = tab.total.plus(amount);
      for (const tally of tallies) tally.hold(amount);
    };
    add(held);
    return {
      settle: (charge) => {
        add(charge.minus(held));
        return async (stored) => {
          let isStored = false;
          this.#storesBegun += 1;
          this.#storing.add(stored);
          try {
            isStored = await stored;
          } finally {
            this.#storing.delete(stored);
            for (const tally of tallies) tally.book(charge, isStored);
          }
        };
      },
    };
  }

  #limit(whose: string, field: Field<string>, spent: Limit['spent']): Limit[] {
    const budget = this.#settings.get(field);
    return budget === null ? [] : [{ whose, field, budget, spent }];
  }

  async #dayLimits(payer: Payer): Promise<Limit[]> {
    const own = dayFieldOf(this.#settings, payer);
    if ((this.#settings.get(own) ?? this.#settings.get(FIELDS.dayBudget)) === null) return [];
    const today = await this.#today(payer);
    return [
      ...this.#limit(payer === NEWSROOM ? "The newsroom's daily" : 'Your daily', own, today.own),
      ...this.#limit("Today's", FIELDS.dayBudget, today.all),
    ];
  }

  async #today(payer: Payer) {
    const [own, all] = [this.#tallyOf(payer).sinceNow(), this.#all.sinceNow()];
    const stored = await this.#readCharges(todayStart(), payer);
    return { own: () => own().plus(stored.own), all: () => all().plus(stored.all) };
  }

  #tallyOf(payer: Payer): DayTally {
    const tally = this.#byPayer.get(payer) ?? new DayTally();
    this.#byPayer.set(payer, tally);
    return tally;
  }
}

export function unpriced(model: string): RefusedError {
  return new RefusedError(
    `A budget is set, but ${model} has no known price. Give it one in ${FIELDS.modelPrices.name}, such as ${model}=0/0 for a free model.`,
  );
}

function overBudget({ whose, field, budget, spent }: Limit, next: Decimal): RefusedError {
  return new RefusedError(
    `${whose} budget of ${usd(budget)} allows no further call: ${usd(spent())} is spent or under way, and the next would take about ${usd(next)}. Raise ${field.name} to go on.`,
  );
}
