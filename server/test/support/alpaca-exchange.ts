import { randomUUID } from 'node:crypto';
import { Decimal } from 'decimal.js';
import {
  forbidden,
  isCrypto,
  malformed,
  missing,
  termsIn,
  unprocessable,
  type AlpacaTerms,
} from './alpaca-rules.ts';

export interface AlpacaOrder extends AlpacaTerms {
  id: string;
  client_order_id: string;
  /** A test may set any status. */
  status: string;
  filledQty: Decimal;
  filledValue: Decimal;
  submittedAt: number;
  updatedAt: number;
}

export interface AlpacaHolding {
  qty: Decimal;
  cost: Decimal;
}

const ZERO = new Decimal(0);
const MARGIN_MULTIPLIER = 4;
const ENDED = ['filled', 'canceled', 'expired', 'rejected', 'replaced'];

export const isOpen = (order: AlpacaOrder) => !ENDED.includes(order.status);

/**
 * One Alpaca paper account and its market, with no I/O. Like the real one, it lends on margin and
 * opens shorts, so it hides no missing guard. Symbols are spelled as Alpaca spells them.
 */
export class AlpacaExchange {
  accountId = randomUUID();
  cash = new Decimal(100_000);
  readonly holdings = new Map<string, AlpacaHolding>();
  /** Oldest first. */
  orders: AlpacaOrder[] = [];
  /** Laid over the account's body, such as `{ trading_blocked: true }`. */
  accountFields: object = {};
  marketOpen = true;
  /** False: an order fills only through `fill`. */
  fillsByItself = true;
  refusesWashTrades = false;
  now = () => Date.now();
  readonly #prices: Map<string, string>;

  constructor(prices: Record<string, string>) {
    this.#prices = new Map(Object.entries(prices));
  }

  priceOf(symbol: string): Decimal {
    const price = this.#prices.get(symbol);
    if (price === undefined) throw unprocessable(`asset "${symbol}" not found`);
    return new Decimal(price);
  }

  setPrice(symbol: string, price: string): void {
    this.#prices.set(symbol, price);
    this.match();
  }

  heldOf(symbol: string): Decimal {
    return this.holdings.get(symbol)?.qty ?? ZERO;
  }

  availableOf(symbol: string): Decimal {
    const held = this.heldOf(symbol);
    const sells = this.#open('sell').filter((order) => order.symbol === symbol);
    return held.lte(0) ? held : held.minus(Decimal.sum(0, ...sells.map((o) => this.restOf(o))));
  }

  get equity(): Decimal {
    const values = [...this.holdings].map(([symbol, { qty }]) => qty.mul(this.priceOf(symbol)));
    return Decimal.sum(this.cash, ...values);
  }

  get buyingPower(): Decimal {
    const invested = this.equity.minus(this.cash);
    const promised = Decimal.sum(0, ...this.#open('buy').map((order) => this.#costOf(order)));
    return this.equity.mul(MARGIN_MULTIPLIER).minus(invested).minus(promised);
  }

  /** The quantity that has still to fill. */
  restOf(order: AlpacaOrder): Decimal {
    if (order.qty) return order.qty.minus(order.filledQty);
    const unspent = (order.notional ?? ZERO).minus(order.filledValue);
    return unspent.div(this.priceOf(order.symbol)).toDecimalPlaces(9, Decimal.ROUND_DOWN);
  }

  /** By Alpaca's id or the client's. */
  order(id: string): AlpacaOrder {
    const order = this.orders.find((each) => each.id === id || each.client_order_id === id);
    if (!order) throw missing(`order not found for ${id}`);
    return order;
  }

  /** Takes the order without filling it. Called by a test, it makes an order that is not Candor's. */
  place(body: unknown): AlpacaOrder {
    const terms = termsIn(body);
    if (this.orders.some((order) => order.client_order_id === terms.client_order_id)) {
      throw malformed('client_order_id must be unique');
    }
    const order: AlpacaOrder = {
      ...terms,
      id: randomUUID(),
      client_order_id: terms.client_order_id ?? randomUUID(),
      status: this.#trades(terms.symbol) ? 'pending_new' : 'accepted',
      filledQty: ZERO,
      filledValue: ZERO,
      submittedAt: this.now(),
      updatedAt: this.now(),
    };
    this.#checkAgainstAccount(order);
    this.orders.push(order);
    return order;
  }

  /** Whether the market is open and its price meets the order's. */
  canFill(order: AlpacaOrder): boolean {
    if (!isOpen(order) || !this.#trades(order.symbol) || order.trail_percent) return false;
    const price = this.priceOf(order.symbol);
    const worse = order.side === 'buy' ? 1 : -1;
    if (order.limit_price && price.cmp(order.limit_price) === worse) return false;
    return !order.stop_price || price.cmp(order.stop_price) !== -worse;
  }

  match(): void {
    if (!this.fillsByItself) return;
    for (const order of this.orders) if (this.canFill(order)) this.fill(order.id);
  }

  /** Fills this much of an order, or the rest of it, at the market's price. */
  fill(id: string, quantity?: Decimal.Value): void {
    const order = this.order(id);
    const rest = this.restOf(order);
    const qty = new Decimal(quantity ?? rest);
    if (!isOpen(order) || qty.gt(rest)) throw new Error(`${id} has no ${qty.toFixed()} to fill.`);
    const value = qty.mul(this.priceOf(order.symbol));
    order.filledQty = order.filledQty.plus(qty);
    order.filledValue = order.filledValue.plus(value);
    this.#move(order, qty.eq(rest) ? 'filled' : 'partially_filled');

    const sign = order.side === 'buy' ? 1 : -1;
    const before = this.holdings.get(order.symbol) ?? { qty: ZERO, cost: ZERO };
    const after = before.qty.plus(qty.mul(sign));
    const reduces = after.abs().lt(before.qty.abs());
    const cost = reduces
      ? before.cost.mul(after).div(before.qty)
      : before.cost.add(value.mul(sign));
    this.cash = this.cash.minus(value.mul(sign));
    if (after.isZero()) this.holdings.delete(order.symbol);
    else this.holdings.set(order.symbol, { qty: after, cost });
  }

  cancel(id: string): void {
    const order = this.order(id);
    if (isOpen(order)) this.#move(order, 'canceled');
    if (order.status !== 'canceled') {
      throw unprocessable(`order is already in "${order.status}" state`);
    }
  }

  /** Day orders expire, and new orders wait for `openMarket`. */
  closeMarket(): void {
    this.marketOpen = false;
    for (const order of this.orders) {
      if (isOpen(order) && order.time_in_force === 'day') this.#move(order, 'expired');
    }
  }

  openMarket(): void {
    this.marketOpen = true;
    this.match();
  }

  /** A new account with no history. */
  reset(): void {
    this.accountId = randomUUID();
    this.cash = new Decimal(100_000);
    this.holdings.clear();
    this.orders = [];
  }

  #move(order: AlpacaOrder, status: string): void {
    Object.assign(order, { status, updatedAt: this.now() });
  }

  #trades(symbol: string): boolean {
    return this.marketOpen || isCrypto(symbol);
  }

  #open(side: AlpacaOrder['side']): AlpacaOrder[] {
    return this.orders.filter((order) => order.side === side && isOpen(order));
  }

  #costOf(order: AlpacaOrder): Decimal {
    return this.restOf(order).mul(order.limit_price ?? this.priceOf(order.symbol));
  }

  #checkAgainstAccount(order: AlpacaOrder): void {
    const { symbol, side } = order;
    const cost = this.#costOf(order);
    const opposite = this.#open(side === 'buy' ? 'sell' : 'buy').find((o) => o.symbol === symbol);
    if (opposite && this.refusesWashTrades) {
      throw forbidden('potential wash trade detected. use complex orders', {
        reject_reason: 'opposite side market/stop order exists',
        existing_order_id: opposite.id,
      });
    }
    if (side === 'buy') {
      const { buyingPower } = this;
      if (cost.lte(buyingPower)) return;
      throw forbidden('insufficient buying power', {
        buying_power: buyingPower.toFixed(2),
        cost_basis: cost.toFixed(),
      });
    }
    const [wanted, held] = [this.restOf(order), this.heldOf(symbol)];
    const available = Decimal.max(this.availableOf(symbol), 0);
    const opensShort = held.lte(0) && order.qty?.isInteger() && !isCrypto(symbol);
    if (opensShort || wanted.lte(available)) return;
    throw forbidden(
      `insufficient qty available for order (requested: ${wanted.toFixed()}, available: ${available.toFixed()})`,
      {
        available: available.toFixed(),
        existing_qty: held.toFixed(),
        held_for_orders: held.minus(available).toFixed(),
        symbol,
      },
    );
  }
}
