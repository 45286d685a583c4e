import { reportOf, type Book } from '../../domain/ledger/book.ts';
import { ledgerBalances } from '../../domain/ledger/ledger.ts';
import { settle } from '../../domain/ledger/settle.ts';
import { accountOf } from '../../domain/ledger/valuation.ts';
import type { Pricing } from '../../domain/orders/pricing.ts';
import { DAY_MS, type Instant } from '../../domain/time/instant.ts';
import type { BookStore } from '../../ports/book-store.ts';
import type { Broker } from '../../ports/broker.ts';
import type { Clock } from '../../ports/clock.ts';

export interface BuiltInNeeds {
  store: BookStore;
  /** Leaves out a symbol that has no price. */
  pricesOf: (symbols: string[]) => Promise<Map<string, Pricing>>;
  clock: Clock;
}

/** For how long after a sale a split or dividend that its source lists late is still looked for. */
const LATE_ACTION_MS = 30 * DAY_MS;

const ordered = (book: Book) => book.orders.map(({ symbol }) => symbol);
const inPlay = (book: Book, now: Instant) => [
  ...ordered(book),
  ...ledgerBalances(book.entries).holdings.keys(),
  ...book.entries.filter(({ at }) => now - at < LATE_ACTION_MS).map(({ symbol }) => symbol),
];

/** It has no timer: whoever looks first brings the book up to the prices, with each fill dated when it was due. */
export function createBuiltInBroker({ store, pricesOf, clock }: BuiltInNeeds): Broker {
  async function settled(symbolsOf: (book: Book) => string[]) {
    const book = await store.read();
    const prices = await pricesOf(symbolsOf(book));
    const due = settle(book, prices, clock.now());
    if (due.orders.length + due.entries.length === 0) return { book, prices };
    await store.change((latest) => settle(latest, prices, clock.now()));
    return { book: await store.read(), prices };
  }

  async function stored(clientOrderId: string) {
    const found = await store.find(clientOrderId);
    return found && reportOf(found.order, found.fill);
  }

  return {
    refusalOf: () => null,
    async readAccount() {
      const { book, prices } = await settled((read) => inPlay(read, clock.now()));
      return accountOf(book, prices, clock.now());
    },
    async submit(order) {
      await store.add({ ...order, status: 'ACCEPTED', reason: null });
      await settled(ordered);
      const report = await stored(order.clientOrderId);
      if (!report) throw new Error(`The book lost the order ${order.clientOrderId}`);
      return { outcome: 'TAKEN', report };
    },
    async find(clientOrderId) {
      const report = await stored(clientOrderId);
      if (report?.status !== 'ACCEPTED') return report;
      await settled(ordered);
      return stored(clientOrderId);
    },
    async openOrders() {
      return (await settled(ordered)).book.orders.map((order) => reportOf(order, null));
    },
    async cancel(brokerOrderId) {
      await settled(ordered);
      await store.change(({ orders }) => ({
        orders: orders
          .filter((order) => order.clientOrderId === brokerOrderId)
          .map((order) => ({ ...order, status: 'CANCELLED' })),
        entries: [],
      }));
    },
  };
}
