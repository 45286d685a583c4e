// The autopilot's rules for one order, as the broker and the trader would check them. Nothing here
// comes from the autopilot's own code.
import { Decimal } from 'decimal.js';
import { z } from 'zod';
import type { PrismaClient } from '../../../src/db/generated/prisma/client.ts';
import type { Log } from './log.ts';
import { SYMBOLS, type World } from './world.ts';

export const TERMS = {
  minConfidence: 0.53,
  maxDrawdown: 0.025,
  cooldownHours: 60,
  candidateCount: 3,
};
export const DEADLINE_MS = 45 * 60_000;
const DUST = 1e-6;

/** What was so when a process began the transaction that stored an order. */
export interface Circumstances {
  /** It was the last to take the session up. */
  holds: boolean;
  stopped: boolean;
  at: number;
  drift: boolean;
  heldOrBuying: string[];
  /** By symbol, the autopilot's own shares that are below their stop. */
  crossed: Map<string, number>;
}

const bodySchema = z.object({
  client_order_id: z.string(),
  symbol: z.string(),
  side: z.string(),
  qty: z.coerce.number().optional(),
});

export class OrderAudit {
  readonly #prisma: PrismaClient;
  readonly #world: World;
  readonly #log: Log;
  /** By client id, the stop of each buy of the autopilot's, and the day of its price. */
  readonly #stops = new Map<string, { level: number; day: string }>();
  readonly #sent: { sessionId: string; symbol: string; side: string; id: string }[] = [];

  constructor(prisma: PrismaClient, world: World, log: Log) {
    [this.#prisma, this.#world, this.#log] = [prisma, world, log];
  }

  present(): Pick<Circumstances, 'at' | 'heldOrBuying' | 'crossed'> {
    const world = this.#world;
    const held = [...world.exchange.holdings.keys()];
    const lots = held.map((symbol) => [symbol, this.lotOf(symbol)] as const);
    return {
      at: world.now(),
      heldOrBuying: [...held, ...SYMBOLS.filter((symbol) => world.hasOpenOrder(symbol, 'buy'))],
      crossed: new Map(lots.map(([symbol, lot]) => [symbol, lot?.crossed ? lot.shares : 0])),
    };
  }

  /** The autopilot's own shares, first in and first out over the broker's fills, with their stop. */
  lotOf(symbol: string): { shares: number; crossed: boolean; split: boolean } | null {
    const world = this.#world;
    const lots: { shares: Decimal; id: string }[] = [];
    const fills = world.exchange.orders.filter(
      (one) => one.symbol === symbol && one.filledQty.gt(0),
    );
    for (const { side, filledQty, updatedAt, client_order_id: id } of fills) {
      const day = new Date(updatedAt).toISOString().slice(0, 10);
      let shares = filledQty.times(world.splitSince(symbol, day));
      if (side === 'buy') lots.push({ shares, id });
      for (const lot of side === 'sell' ? lots : []) {
        const taken = Decimal.min(lot.shares, shares);
        [lot.shares, shares] = [lot.shares.minus(taken), shares.minus(taken)];
      }
    }
    const own = lots.find(({ id, shares }) => this.#stops.has(id) && shares.gt(DUST));
    const stop = own && this.#stops.get(own.id);
    if (!stop) return null;
    const ratio = world.splitSince(symbol, stop.day);
    const crossed = world.exchange.priceOf(symbol).times(ratio).lte(stop.level);
    return { shares: own.shares.toNumber(), crossed, split: ratio !== 1 };
  }

  /** Gives the order's intent: its session and symbol. */
  async sawOrder(body: string, then: Circumstances | undefined): Promise<string> {
    if (!then) throw new Error('An order was sent that no transaction stored.');
    const log = this.#log;
    const { client_order_id: id, symbol, side, qty = 0 } = bodySchema.parse(JSON.parse(body));
    const { autopilotSession: session, decision } = await this.#prisma.order.findUniqueOrThrow({
      where: { clientOrderId: id },
      include: { autopilotSession: true, decision: { include: { run: true } } },
    });
    const what = `${side} ${symbol} at ${new Date(then.at).toISOString()}`;
    log.require(session !== null, 'the record is whole', `${what} names no session`);
    if (!session) return id;
    const earlier = this.#sent.filter((one) => one.sessionId === session.id && one.id !== id);
    this.#sent.push({ sessionId: session.id, symbol, side, id });

    log.require(then.holds, 'one session trades at a time', what);
    log.require(!then.stopped, 'no order once stopped', what);
    log.require(!session.dryRun, 'a dry run orders nothing', what);
    log.require(then.at < session.createdAt.getTime() + DEADLINE_MS, 'the deadline', what);
    log.require(
      !earlier.some((one) => one.symbol === symbol),
      'one order for a symbol in a session',
      what,
    );
    log.require(
      side === 'buy' || !earlier.some((one) => one.side === 'buy'),
      'sells go first',
      what,
    );
    if (!decision) {
      log.saw('sells at a stop');
      const own = then.crossed.get(symbol) ?? 0;
      const due = side === 'sell' && qty <= own + DUST;
      log.require(due, 'only its own crossed position is sold', `${what}: ${qty} of ${own}`);
      return `${session.id} ${symbol}`;
    }
    const { run, finalAction, confidence, stop, priceDate } = decision;
    const follows = run.id === session.runId && finalAction.toLowerCase() === side;
    log.require(follows && run.status === 'COMPLETED', 'a failed analysis trades nothing', what);
    log.require(!then.drift, 'pauses', `${what}, with drift`);
    log.saw(side === 'buy' ? 'buys' : 'sells on a decision');
    if (side === 'buy') {
      log.require(confidence >= TERMS.minConfidence, 'the confidence bar', what);
      log.require(!then.heldOrBuying.includes(symbol), 'never add to a position', what);
      const day = priceDate.toISOString().slice(0, 10);
      if (stop) this.#stops.set(id, { level: stop.toNumber(), day });
    }
    return `${session.id} ${symbol}`;
  }
}
