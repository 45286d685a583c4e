import type { PrismaClient } from '../../src/db/generated/prisma/client.ts';
import { MINUTE_MS, SECOND_MS } from '../../src/domain/time/instant.ts';
import { cancelOrder } from '../../src/services/orders/cancel-order.ts';
import { placeOrder } from '../../src/services/orders/place-order.ts';
import { followOpenOrders, reconcileAll } from '../../src/services/orders/reconcile.ts';
import { Settings } from '../../src/settings/settings.ts';
import { checkAgreement } from './agreement.ts';
import { createDice, type Dice } from './dice.ts';
import { Instance, type Surroundings } from './instance.ts';
import { Journal, type Happening } from './journal.ts';
import { Line } from './line.ts';
import { Market } from './market.ts';
import { Scheduler, type Pause } from './scheduler.ts';
import { newWish, type Wish } from './wishes.ts';

const ROUNDS = 4;
const REFUSALS: [string, Happening][] = [
  ['Order cap', 'refusals by the order cap'],
  ['Daily cap', 'refusals by the daily cap'],
  ['Not enough cash', 'refusals for cash'],
  ['No short selling', 'refusals of a short'],
];

/** The chance of each at a pause. Reads are many and change nothing, so fewer crashes go there. */
const AT_A_PAUSE = { trade: 0.03, catchUp: 0.005, stall: 0.006, crash: 0.004, crashAtChange: 0.03 };

/** Two instances, one trader and one Alpaca account, through rounds of calls made at once. */
export class History {
  readonly journal = new Journal();
  readonly #prisma: PrismaClient;
  readonly #ownerId: string;
  readonly #dice: Dice;
  readonly #market: Market;
  readonly #around: Surroundings;
  readonly #wishes: Wish[] = [];
  #instances: Instance[];
  #started = 2;

  constructor(prisma: PrismaClient, ownerId: string, seed: number) {
    const { journal } = this;
    const dice = createDice(seed);
    const caps = { order: 10_000, day: dice.whole(12, 25) * 1000 };
    const market = new Market(dice, caps, journal);
    this.#prisma = prisma;
    this.#ownerId = ownerId;
    this.#dice = dice;
    this.#market = market;
    this.#around = {
      prisma,
      journal,
      market: market.data,
      clock: market,
      settings: new Settings({
        ORDER_MAX_USD: String(caps.order),
        ORDER_MAX_DAILY_USD: String(caps.day),
      }),
      line: new Line(market.exchange, { dice, journal, audit: market.audit }),
      scheduler: new Scheduler(),
    };
    this.#instances = [1, 2].map((number) => new Instance(number, this.#around));
  }

  async play(): Promise<void> {
    const { line } = this.#around;
    line.faultShare = this.#dice.between(0.03, 0.16);
    for (let round = 0; round < ROUNDS; round++) {
      await this.#beginCalls();
      await this.#runCalls((pause) => this.#disturb(pause));
      this.#betweenRounds();
    }
    line.faultShare = 0;
    await this.#readOpenOrders();
    this.#pass(2 * MINUTE_MS);
    this.#anyInstance().begin('settle', reconcileAll);
    await this.#runCalls(async () => true);
    await checkAgreement(this.#prisma, this.#market.exchange, this.journal);
    this.#countOutcomes();
  }

  #anyInstance(): Instance {
    return this.#dice.pick(this.#instances);
  }

  /** An order reaches the broker and shows there before much time has passed, or never does. */
  #pass(ms: number): void {
    this.#around.line.catchUp();
    this.#market.pass(ms);
  }

  /** The ids of open orders. That none was given up wrongly must hold before settling, too. */
  async #readOpenOrders(): Promise<string[]> {
    const rows = await this.#prisma.order.findMany({ orderBy: { id: 'asc' } });
    for (const { givenUp, clientOrderId, reason } of rows) {
      if (givenUp && this.#market.exchange.orders.some((o) => o.client_order_id === clientOrderId))
        this.journal.breach('records differ', `the broker has an order that ended as: ${reason}`);
    }
    return rows
      .filter(({ status }) => /PENDING|UNKNOWN|ACCEPTED|PARTIALLY/.test(status))
      .map(({ id }) => id);
  }

  #place({ key, request }: Wish, repeat: boolean): void {
    this.journal.count('requests to place an order');
    if (repeat) this.journal.count('duplicate requests');
    else this.journal.note(`${key} is ${JSON.stringify({ ...request, decisionId: undefined })}`);
    this.#anyInstance().begin(`place ${key}`, async (desk) => {
      return (await placeOrder(desk, this.#ownerId, request, key)).status;
    });
  }

  async #beginCalls(): Promise<void> {
    const dice = this.#dice;
    const trader = { prisma: this.#prisma, ownerId: this.#ownerId, dice, market: this.#market };
    const open = await this.#readOpenOrders();
    if (this.#wishes.length > 0 && dice.chance(0.4)) this.#place(dice.pick(this.#wishes), true);
    for (let left = dice.whole(1, 3); left > 0; left--) {
      const wish = await newWish(trader, this.#wishes.length + 1);
      this.#wishes.push(wish);
      this.#place(wish, false);
      if (dice.chance(0.25)) this.#place(wish, true);
    }
    if (open.length > 0 && dice.chance(0.5)) {
      const id = dice.pick(open);
      this.#anyInstance().begin('cancel', async (desk) => {
        return (await cancelOrder(desk, this.#ownerId, id)).status;
      });
    }
    if (dice.chance(0.5)) this.#anyInstance().begin('follow', followOpenOrders);
    if (dice.chance(0.15)) this.#anyInstance().begin('reconcile', reconcileAll);
  }

  async #runCalls(survives: (pause: Pause) => Promise<boolean>): Promise<void> {
    const { scheduler } = this.#around;
    for (;;) {
      const choice = await scheduler.choose(this.#dice);
      if (!choice) return;
      if (choice.overtakes) this.journal.count('switches between the instances mid-call');
      if (await survives(choice.next)) await scheduler.run(choice.next);
    }
  }

  /** What may happen just before a call goes on. False if its instance crashed. */
  async #disturb({ instance, side, kind, what }: Pause): Promise<boolean> {
    const [dice, { scheduler, line }] = [this.#dice, this.#around];
    if (dice.chance(AT_A_PAUSE.trade)) this.#market.trade();
    if (dice.chance(AT_A_PAUSE.catchUp)) line.catchUp();
    const sending = scheduler.paused.some((one) => one.what === 'place' && one.side === 'before');
    if (!sending && dice.chance(AT_A_PAUSE.stall)) {
      this.journal.count('stalls of over a minute mid-call');
      this.#pass(70 * SECOND_MS);
    }
    const changes = kind === 'database write' || what === 'place' || what === 'cancel';
    if (!dice.chance(changes ? AT_A_PAUSE.crashAtChange : AT_A_PAUSE.crash)) return true;

    this.journal.note(`${instance} crashes ${side} ${what}`);
    this.journal.count(
      kind === 'database read' ? 'crashes at a database read' : `crashes ${side} a ${kind}`,
    );
    await this.#instances.find(({ number }) => number === instance)?.crash();
    const next = new Instance(++this.#started, this.#around);
    this.#instances = [...this.#instances.filter(({ number }) => number !== instance), next];
    next.begin('start', reconcileAll);
    return false;
  }

  /** Prices stand still within a round, so the audit knows the price that each order was judged at. */
  #betweenRounds(): void {
    const [dice, market] = [this.#dice, this.#market];
    for (let left = dice.whole(0, 2); left > 0; left--) market.trade();
    if (dice.chance(0.35)) return;
    this.#pass(dice.pick([5 * SECOND_MS, 2 * MINUTE_MS]));
    market.movePrices();
    if (!market.exchange.marketOpen) return market.turnSession();
    if (dice.chance(0.35)) market.turnSession();
    if (!market.exchange.marketOpen && dice.chance(0.6)) market.turnSession();
  }

  #countOutcomes(): void {
    const { journal } = this;
    for (const [words, happening] of REFUSALS)
      journal.count(happening, journal.lines.filter((line) => line.includes(`${words}:`)).length);
    for (const { status } of this.#market.exchange.orders) {
      if (status === 'canceled') journal.count('orders cancelled');
      if (status === 'expired') journal.count('orders expired');
    }
  }
}
