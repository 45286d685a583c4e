import { Decimal } from 'decimal.js';
import { dayOf } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';

export const todayStart = (): Instant => Date.parse(dayOf(Date.now(), 'UTC'));

/** What this process knows of a day's spending, and the database does not. */
export class DayTally {
  #inFlight = new Decimal(0);
  /** Charges that are never stored: those of incognito runs. */
  #unstored = { since: 0, total: new Decimal(0) };
  /** Rises with each stored charge, so that a sum which was read meanwhile is not trusted alone. */
  #storedTotal = new Decimal(0);

  hold(amount: Decimal): void {
    this.#inFlight = this.#inFlight.plus(amount);
  }

  /** A charge that was held is no longer in flight. */
  book(charge: Decimal, isStored: boolean): void {
    this.#inFlight = this.#inFlight.minus(charge);
    if (isStored) this.#storedTotal = this.#storedTotal.plus(charge);
    else this.#unstored = { since: todayStart(), total: this.#unstoredToday().plus(charge) };
  }

  /** Gives the function for what a read of the database that starts now may lack. */
  sinceNow(): () => Decimal {
    const before = this.#storedTotal;
    return () =>
      Decimal.sum(this.#storedTotal.minus(before), this.#inFlight, this.#unstoredToday());
  }

  #unstoredToday(): Decimal {
    return this.#unstored.since === todayStart() ? this.#unstored.total : new Decimal(0);
  }
}
