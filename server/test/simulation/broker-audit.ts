// The rules as the broker would check them. Nothing here comes from Candor's own code.
import { Decimal } from 'decimal.js';
import { textOf, type AlpacaReply } from '../support/alpaca-api.ts';
import { isOpen, type AlpacaExchange, type AlpacaOrder } from '../support/alpaca-exchange.ts';
import type { Journal } from './journal.ts';

export interface Caps {
  order: number;
  day: number;
}

interface Buy {
  order: AlpacaOrder;
  day: string;
  /** What a share could be expected to cost when the order arrived. */
  each: Decimal;
  /** What its fills cost above that, which only a later move of the price explains. */
  slippage: Decimal;
}

/** Candor rounds each order's value to the cent. */
const ROUNDING = 0.01;
const NEW_YORK_DAY = new Intl.DateTimeFormat('en-CA', { timeZone: 'America/New_York' });

const sum = (values: Decimal[]) => Decimal.sum(0, ...values);

/** No simulated trader places such an order by hand. */
const isProtective = ({ side, type }: AlpacaOrder) => side === 'sell' && type === 'stop';

function unspent({ order, each }: Buy): Decimal {
  if (!isOpen(order)) return new Decimal(0);
  if (order.notional) return order.notional.minus(order.filledValue);
  return each.times(Decimal.sub(order.qty ?? 0, order.filledQty));
}

export class BrokerAudit {
  readonly #exchange: AlpacaExchange;
  readonly #caps: Caps;
  readonly #journal: Journal;
  readonly #buys: Buy[] = [];
  readonly #intents = new Set<string>();

  constructor(exchange: AlpacaExchange, caps: Caps, journal: Journal) {
    this.#exchange = exchange;
    this.#caps = caps;
    this.#journal = journal;
  }

  sawOrder(caller: string, body: string, reply: AlpacaReply): void {
    const journal = this.#journal;
    const order = this.#exchange.orders.at(-1);
    if (reply.status !== 200 || !order) {
      if (reply.status === 403) journal.count('orders rejected by the broker');
      if (textOf(reply).includes('insufficient qty'))
        journal.breach('short', `only the broker stopped ${body}`);
      return;
    }
    journal.count('orders that reached the broker');
    if (isProtective(order)) journal.count('protective stops among them');
    // Each decision has a stop level of its own.
    const intent = isProtective(order) ? `the stop at ${order.stop_price?.toFixed()}` : caller;
    if (this.#intents.has(intent) || !/^(the stop|place)/.test(intent))
      journal.breach('two orders for one intent', `${intent} sent ${body}`);
    this.#intents.add(intent);
    if (order.side === 'buy') this.#checkCaps(order);
    this.#checkAccount();
  }

  sawFill(order: AlpacaOrder, quantity: Decimal): void {
    const buy = this.#buys.find((each) => each.order === order);
    if (buy && order.qty) {
      const rise = this.#exchange.priceOf(order.symbol).minus(buy.each);
      buy.slippage = buy.slippage.plus(Decimal.max(rise, 0).times(quantity));
    }
    this.#checkAccount();
  }

  #checkCaps(order: AlpacaOrder): void {
    const price = this.#exchange.priceOf(order.symbol);
    const buy = {
      order,
      day: NEW_YORK_DAY.format(order.submittedAt),
      each: order.limit_price ?? Decimal.max(price, order.stop_price ?? 0),
      slippage: new Decimal(0),
    };
    this.#buys.push(buy);
    if (unspent(buy).gt(this.#caps.order + ROUNDING))
      this.#journal.breach('order cap', `a buy of ${unspent(buy).toFixed(2)}`);

    const today = this.#buys.filter(({ day }) => day === buy.day);
    const spent = sum(today.map((one) => one.order.filledValue.minus(one.slippage)));
    const total = spent.plus(sum(this.#buys.map(unspent)));
    if (total.gt(this.#caps.day + ROUNDING * this.#buys.length))
      this.#journal.breach('daily cap', `buys of ${total.toFixed(2)} on ${buy.day}`);
  }

  /** Stricter than cash and positions alone: it must also hold if every open order fills. */
  #checkAccount(): void {
    const exchange = this.#exchange;
    const left = exchange.cash
      .plus(sum(this.#buys.map(({ slippage }) => slippage)))
      .minus(sum(this.#buys.map(unspent)));
    if (left.lt(-ROUNDING * this.#buys.length))
      this.#journal.breach('cash', `${left.toFixed(2)} after the open buys`);

    for (const symbol of new Set(exchange.orders.map((order) => order.symbol))) {
      const sells = exchange.orders.filter(
        (order) => order.symbol === symbol && order.side === 'sell' && isOpen(order),
      );
      const shares = exchange.heldOf(symbol).minus(sum(sells.map((one) => exchange.restOf(one))));
      if (shares.lt(0))
        this.#journal.breach('short', `${shares.toFixed()} ${symbol} after the open sells`);
    }
  }
}
