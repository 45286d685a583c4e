import { DATE_ORDERS, type DateOrder } from '../../domain/imports/reading.ts';
import type { Day } from '../../domain/time/day.ts';
import { latestTradeDay } from '../../domain/trades/checked-trade.ts';
import { dayIn } from '../tables/date-spellings.ts';
import { rememberedByText } from './remembered-by-text.ts';

const NUMERIC = /^\d\d?[-/.] ?\d\d?[-/.] ?\d{1,4}(?!\d)/;
/** One order rules another out where it alone fits more than this many times as many dates. */
const MAJORITY = 3;

export interface DateReading {
  order: DateOrder;
  day: Day;
}

/** A date with a month's name, or one that starts with its century, is the same in every order. */
export function dayInOrder(date: string, order: DateOrder): Day | null {
  if (NUMERIC.exec(date)?.[0] !== date) return dayIn(date, 'DAY_FIRST');
  const parts = date.split(/\D+/);
  if (order !== 'YEAR_FIRST') return dayIn(parts.join('/'), order);
  return /\d{3}$/.test(date) ? null : dayIn(parts.toReversed().join('/'), 'DAY_FIRST');
}

/** Works out from all of a file's dates which orders they leave open. */
export class DateOrders {
  readonly #latest = latestTradeDay(Date.now());
  /** How many dates fit each set of orders. */
  readonly #votes = new Map<string, number>();
  readonly #ends = { first: new Set<number>(), last: new Set<number>() };
  readonly #fitsAny = rememberedByText((date) => this.#fitting(date, '9999'));
  readonly #fitsTrade = rememberedByText((date) => this.#fitting(date, this.#latest));

  /** A trade's own date cannot be in the future, as one of settlement can. */
  see(cell: string, ofTrade: boolean): void {
    const date = NUMERIC.exec(cell)?.[0];
    if (date === undefined) return;
    const parts = date.split(/\D+/).map(Number);
    this.#ends.first.add(parts[0] ?? 0);
    this.#ends.last.add(parts[2] ?? 0);
    const fits = ofTrade ? this.#fitsTrade(date) : this.#fitsAny(date);
    this.#votes.set(fits, (this.#votes.get(fits) ?? 0) + 1);
  }

  /** Once all are seen. Gives a date's different days, and none for what is no date. */
  reader(chosen: DateOrder | null, brokers?: DateOrder): (date: string) => DateReading[] {
    const fitting = DATE_ORDERS.filter((order) =>
      DATE_ORDERS.every((other) => this.#only(other, order) <= MAJORITY * this.#only(order, other)),
    );
    // A record has more days of the month than years.
    const yearLast = fitting.length > 1 && this.#ends.first.size > this.#ends.last.size;
    const open = fitting.filter((order) => !yearLast || order !== 'YEAR_FIRST');
    const mixed = open.some((order) => open.some((other) => this.#only(order, other) > 0));
    function ordersOf(date: string): readonly DateOrder[] {
      if (chosen) return [chosen];
      if (mixed) return open;
      // No country writes anything but the day first with dots.
      const dotted = /^\d\d?\./.test(date) && open.includes('DAY_FIRST');
      const usual = dotted ? 'DAY_FIRST' : brokers;
      return usual && open.includes(usual) ? [usual] : open;
    }
    return rememberedByText((date) => {
      const readings: DateReading[] = [];
      for (const order of NUMERIC.test(date) ? ordersOf(date) : (['DAY_FIRST'] as const)) {
        const day = dayInOrder(date, order);
        if (day && !readings.some((other) => other.day === day)) readings.push({ order, day });
      }
      const past = readings.filter(({ day }) => day <= this.#latest);
      return past.length > 0 ? past : readings.slice(0, 1);
    });
  }

  #fitting(date: string, latest: Day): string {
    return DATE_ORDERS.filter((order) => {
      const day = dayInOrder(date, order);
      return day !== null && day <= latest;
    }).join();
  }

  /** The dates that fit the one order and not the other. */
  #only(order: DateOrder, other: DateOrder): number {
    return [...this.#votes]
      .filter(([fits]) => fits.includes(order) && !fits.includes(other))
      .reduce((sum, [, count]) => sum + count, 0);
  }
}
