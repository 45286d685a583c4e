import { Decimal } from 'decimal.js';
import { DateTime } from 'luxon';
import { UnavailableError } from '../../../src/domain/failures/refusals.ts';
import type { Bar, PriceHistory } from '../../../src/domain/market/price-history.ts';
import type { MarketData } from '../../../src/ports/market-data.ts';
import { AlpacaExchange, isOpen } from '../../support/alpaca-exchange.ts';
import { deskMarket, historyOf, sourced } from '../../support/decision-market.ts';
import { BrokerAudit } from '../broker-audit.ts';
import type { Dice } from '../dice.ts';
import { Line } from '../line.ts';
import type { Log } from './log.ts';

export const SYMBOLS = ['ALDR', 'BRYN', 'CEDR', 'DUNE', 'ELMS', 'FERN', 'GORS', 'HAZL'];

/** Sixty trading days, with the end of summer time, two holidays and two half days. */
const [FIRST_DAY, CALENDAR_DAYS] = ['2024-10-07', 86];
const HOLIDAYS = ['2024-11-28', '2024-12-25'];
const HALF_DAYS = ['2024-11-29', '2024-12-24'];

/** `closes` is null where the market does not open. */
export const CALENDAR = Array.from({ length: CALENDAR_DAYS }, (_, days) => {
  const date = DateTime.fromISO(FIRST_DAY).plus({ days });
  const day = date.toFormat('yyyy-MM-dd');
  const closed = date.weekday > 5 || HOLIDAYS.includes(day);
  return { day, closes: closed ? null : HALF_DAYS.includes(day) ? '13:00' : '16:00' };
});

export const inNewYork = (day: string, time: string) =>
  DateTime.fromISO(`${day}T${time}`, { zone: 'America/New_York' }).toMillis();

function adjusted(bar: Bar, ratio: number): Bar {
  const [open, high, low] = [bar.open / ratio, bar.high / ratio, bar.low / ratio];
  return { ...bar, open, high, low, close: bar.close / ratio, adjustedClose: bar.close / ratio };
}

/** Time, prices and the account at the broker: all that moves without Candor. */
export class World {
  readonly exchange = new AlpacaExchange(Object.fromEntries(SYMBOLS.map((one) => [one, '80'])));
  readonly line: Line;
  readonly market: MarketData;
  /** Symbols whose source is down. */
  readonly unavailable = new Set<string>();
  readonly #audit: BrokerAudit;
  readonly #histories = new Map<string, PriceHistory>();
  readonly #dice: Dice;
  readonly #log: Log;
  #now = inNewYork(FIRST_DAY, '00:00');

  constructor(dice: Dice, log: Log) {
    [this.#dice, this.#log] = [dice, log];
    const { exchange } = this;
    exchange.now = () => this.#now;
    exchange.fillsByItself = false;
    exchange.marketOpen = false;
    this.#audit = new BrokerAudit(exchange, { order: 10_000, day: 50_000 }, log);
    this.line = new Line(exchange, { dice, journal: log, audit: this.#audit });
    for (const symbol of SYMBOLS)
      this.#histories.set(symbol, historyOf({ instrument: { symbol }, lastDay: '2024-10-04' }));
    const gauges = deskMarket({ lastDay: '2024-10-04' });
    this.market = {
      ...gauges,
      history: async (symbol) => {
        if (this.unavailable.has(symbol)) throw new UnavailableError('The source is down.');
        const history = this.#histories.get(symbol);
        return history ? { ...sourced(history), fetchedAt: this.#now } : gauges.history(symbol);
      },
    };
  }

  now(): number {
    return this.#now;
  }

  historyOf(symbol: string): PriceHistory {
    const history = this.#histories.get(symbol);
    if (!history) throw new Error(`${symbol} is not listed.`);
    return history;
  }

  /** How many shares one share of that day has become. */
  splitSince(symbol: string, day: string): number {
    const later = this.historyOf(symbol).splits.filter(({ date }) => date > day);
    return later.reduce((product, { ratio }) => product * ratio, 1);
  }

  hasOpenOrder(symbol: string, side?: string): boolean {
    return this.exchange.orders.some(
      (order) => order.symbol === symbol && isOpen(order) && order.side === (side ?? order.side),
    );
  }

  /** An order reaches the broker and shows there before much time has passed, or never does. */
  pass(ms: number): void {
    this.line.catchUp();
    this.#now += ms;
  }

  passTo(instant: number): void {
    this.pass(Math.max(0, instant - this.#now));
  }

  /** Fills most orders whole, some in part, and leaves or rejects the rest. */
  trade(): void {
    const [dice, { exchange }] = [this.#dice, this];
    for (const order of exchange.orders.filter((one) => exchange.canFill(one))) {
      if (dice.chance(0.2)) continue;
      if (order.filledQty.isZero() && dice.chance(0.04)) {
        order.status = 'rejected';
        continue;
      }
      const rest = exchange.restOf(order);
      const quantity = rest.gt(2) && dice.chance(0.2) ? rest.div(2).floor() : rest;
      exchange.fill(order.id, quantity);
      this.#log.count('fills');
      this.#audit.sawFill(order, quantity);
    }
  }

  /** Every price moves, now and then sharply and together, and one may split. */
  open(day: string): void {
    const [dice, { exchange }] = [this.#dice, this];
    const market = dice.chance(0.08) ? 0.92 : dice.between(0.995, 1.012);
    for (const symbol of SYMBOLS) {
      const before = this.historyOf(symbol);
      const last = exchange.priceOf(symbol).toNumber();
      const splits = !this.hasOpenOrder(symbol) && dice.chance(0.025);
      const ratio = splits ? (last > 50 ? 4 : 0.5) : 1;
      const price = new Decimal((last / ratio) * market * dice.between(0.97, 1.03)).toFixed(2);
      const holding = exchange.holdings.get(symbol);
      if (holding) holding.qty = holding.qty.times(ratio).toDecimalPlaces(9, Decimal.ROUND_DOWN);
      exchange.setPrice(symbol, price);
      const close = Number(price);
      const range = { open: close, high: close * 1.01, low: close * 0.99, close };
      this.#histories.set(symbol, {
        ...before,
        splits: splits ? [...before.splits, { date: day, ratio }] : before.splits,
        bars: [
          ...(splits ? before.bars.map((bar) => adjusted(bar, ratio)) : before.bars),
          { ...range, date: day, adjustedClose: close, volume: 5000, unfinished: false },
        ],
      });
    }
    exchange.openMarket();
  }
}
