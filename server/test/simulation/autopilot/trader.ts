import { requestOf } from '../../../src/domain/autopilot/order-rules.ts';
import { nullIfExpected } from '../../../src/domain/failures/refusals.ts';
import type { Desk } from '../../../src/services/desk.ts';
import { placeOrder } from '../../../src/services/orders/place-order.ts';
import type { World } from './world.ts';

const FOREIGN = 'placed at the broker';

/** What the trader does beside the autopilot, through a process that never fails. */
export class Trader {
  readonly desk: Desk;
  readonly id: string;
  readonly #world: World;
  #orders = 0;

  constructor(desk: Desk, id: string, world: World) {
    [this.desk, this.id, this.#world] = [desk, id, world];
  }

  async order(symbol: string, side: 'BUY' | 'SELL'): Promise<void> {
    const held = this.#world.exchange.heldOf(symbol);
    const quantity = side === 'BUY' ? '5' : held.toFixed();
    if (quantity === '0') return;
    const request = requestOf(symbol, { side, quantity, notional: null }, null);
    await placeOrder(this.desk, this.id, request, `by hand ${++this.#orders}`).catch(
      nullIfExpected,
    );
  }

  get drifts(): boolean {
    return this.#world.exchange.orders.some((order) => order.client_order_id === FOREIGN);
  }

  /** Places an order that never fills at the broker itself, or takes it away. */
  setDrift(drifts: boolean): void {
    const { exchange } = this.#world;
    exchange.orders = exchange.orders.filter((order) => order.client_order_id !== FOREIGN);
    const terms = { symbol: 'HAZL', side: 'buy', type: 'limit', qty: '1', limit_price: '0.01' };
    if (drifts) exchange.place({ ...terms, time_in_force: 'gtc', client_order_id: FOREIGN });
  }
}
