import type { Decimal } from 'decimal.js';
import { actionsOf } from '../ledger/corporate-actions.ts';
import type { LedgerEntry } from '../ledger/ledger.ts';
import { asTradedPrice, type Bar, type PriceHistory } from '../market/price-history.ts';
import { sessionOf } from '../market/sessions.ts';
import { ACCOUNT_CURRENCY } from '../orders/account.ts';
import type { DayRange } from '../time/day-range.ts';
import type { Day } from '../time/day.ts';

/** One symbol's finished days within a backtest's period, ready to be read by date. */
export class Tape {
  readonly history: PriceHistory;
  readonly bars: Bar[];
  /** Where each of `bars` is in the whole history. */
  readonly #places: Map<Day, number>;
  readonly #actions: LedgerEntry[];

  constructor(history: PriceHistory, { from, to }: DayRange) {
    const { symbol } = history.instrument;
    this.history = history;
    this.bars = history.bars.filter((bar) => !bar.unfinished && bar.date >= from && bar.date <= to);
    const start = history.bars.findIndex(({ date }) => date >= from);
    this.#places = new Map(this.bars.map(({ date }, index) => [date, start + index]));
    this.#actions = actionsOf(history, from, to).map((action) => ({
      ...action,
      key: `${action.kind} ${symbol} ${action.date}`,
      symbol,
      at: sessionOf(history.instrument, action.date).opensAt,
      currency: ACCOUNT_CURRENCY,
      rate: '1',
      rateSource: null,
    }));
  }

  barOn(day: Day): Bar | undefined {
    return this.history.bars[this.#places.get(day) ?? -1];
  }

  /** Up to that day, on adjusted closes. Null where the history is too short. */
  changeOver(tradingDays: number, day: Day): number | null {
    const from = this.history.bars[(this.#places.get(day) ?? -1) - tradingDays];
    const to = this.barOn(day);
    return from && to ? to.adjustedClose / from.adjustedClose - 1 : null;
  }

  /** The splits and dividends later than `after`, up to and including `day`. */
  actionsIn(after: Day, day: Day): LedgerEntry[] {
    return this.#actions.filter(({ date }) => date > after && date <= day);
  }

  /** The last close by that day, on that day's share basis. Null before the first. */
  closeBy(day: Day): Decimal | null {
    const bar = this.barOn(day) ?? this.bars.findLast(({ date }) => date <= day);
    if (!bar) return null;
    return asTradedPrice(bar.close, this.history.splits, day);
  }
}

export type Tapes = ReadonlyMap<string, Tape>;
