import { Decimal } from 'decimal.js';
import { DAY_MS, HOUR_MS } from '../../src/domain/time/instant.ts';
import type { MarketData } from '../../src/ports/market-data.ts';
import { AlpacaExchange, isOpen } from '../support/alpaca-exchange.ts';
import { deskMarket, historyOf, sourced } from '../support/decision-market.ts';
import { BrokerAudit, type Caps } from './broker-audit.ts';
import type { Dice } from './dice.ts';
import type { Journal } from './journal.ts';

/** Ten in the morning in New York, on a Monday. */
const START = Date.parse('2024-09-16T14:00:00Z');
const PRICES = { ZVX: '100', 'BRK.B': '450', QUIL: '21.5' };
/** As Candor spells them. */
export const SYMBOLS = ['ZVX', 'BRK-B', 'QUIL'];

const atAlpaca = (symbol: string) => symbol.replace('-', '.');

/** Time, prices and the account at the broker: all that moves without Candor. */
export class Market {
  readonly exchange = new AlpacaExchange(PRICES);
  readonly audit: BrokerAudit;
  readonly data: MarketData;
  readonly #dice: Dice;
  readonly #journal: Journal;
  #now = START;
  #days = 0;

  constructor(dice: Dice, caps: Caps, journal: Journal) {
    this.#dice = dice;
    this.#journal = journal;
    const { exchange } = this;
    exchange.now = () => this.#now;
    exchange.fillsByItself = false;
    exchange.refusesWashTrades = dice.chance(0.3);
    exchange.cash = new Decimal(dice.whole(8000, 40_000));
    const qty = new Decimal(dice.whole(10, 60));
    exchange.holdings.set('ZVX', { qty, cost: qty.times(90) });
    this.audit = new BrokerAudit(exchange, caps, journal);
    this.data = deskMarket(
      {},
      {
        history: async (symbol) => {
          const last = { lastDay: this.today, lastClose: this.priceOf(symbol) };
          return sourced(historyOf({ instrument: { symbol }, count: 2, ...last }));
        },
      },
    );
  }

  now(): number {
    return this.#now;
  }

  get today(): string {
    return new Date(this.#now).toISOString().slice(0, 10);
  }

  priceOf(symbol: string): number {
    return this.exchange.priceOf(atAlpaca(symbol)).toNumber();
  }

  heldOf(symbol: string): Decimal {
    return this.exchange.heldOf(atAlpaca(symbol));
  }

  pass(ms: number): void {
    this.#now += ms;
    this.#journal.note(`${ms} ms pass`);
  }

  /** Fills some or all of one order, or now and then rejects it. */
  trade(): void {
    const [dice, journal, { exchange }] = [this.#dice, this.#journal, this];
    const fillable = exchange.orders.filter((order) => exchange.canFill(order));
    if (fillable.length === 0) return;
    const order = dice.pick(fillable);
    if (order.filledQty.isZero() && dice.chance(0.04)) {
      order.status = 'rejected';
      return journal.count('orders rejected by the broker');
    }
    const rest = exchange.restOf(order);
    const part = rest.times(dice.between(0.2, 0.8)).floor();
    const quantity = part.gt(0) && dice.chance(0.45) ? part : rest;
    exchange.fill(order.id, quantity);
    journal.note(`fill: ${order.side} ${quantity.toFixed()} ${order.symbol}, ${order.status}`);
    journal.count('fills');
    if (isOpen(order)) journal.count('partial fills among them');
    this.audit.sawFill(order, quantity);
  }

  movePrices(): void {
    for (const symbol of SYMBOLS) {
      const price = this.priceOf(symbol) * this.#dice.between(0.98, 1.02);
      this.exchange.setPrice(atAlpaca(symbol), price.toFixed(2));
    }
  }

  /** From a session to its evening, or from an evening to the next session. */
  turnSession(): void {
    const { exchange } = this;
    if (exchange.marketOpen) {
      this.#now = START + this.#days * DAY_MS + 7 * HOUR_MS;
      exchange.closeMarket();
      return this.#journal.note('the market closes');
    }
    this.#days += 1;
    this.#now = START + this.#days * DAY_MS;
    exchange.openMarket();
    this.#journal.note('the next day opens');
    this.#journal.count('day changes');
  }
}
