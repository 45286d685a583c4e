import type { PrismaClient } from '../../src/db/generated/prisma/client.ts';
import { saveInstrument } from '../../src/db/market/instrument-rows.ts';
import type { OrderRequest } from '../../src/domain/orders/request.ts';
import { instrumentOf } from '../support/stub-source.ts';
import type { Dice } from './dice.ts';
import { SYMBOLS, type Market } from './market.ts';

export interface Wish {
  key: string;
  request: OrderRequest;
}

interface Trader {
  prisma: PrismaClient;
  ownerId: string;
  dice: Dice;
  market: Market;
}

const PLAIN = {
  type: 'MARKET',
  timeInForce: 'DAY',
  quantity: null,
  notional: null,
  limitPrice: null,
  stopPrice: null,
  decisionId: null,
  protectiveStop: false,
} as const;

async function decideToBuy({ prisma, ownerId, market }: Trader, symbol: string, stop: string) {
  const asOf = new Date(market.now());
  await saveInstrument(prisma, instrumentOf(symbol));
  const run = await prisma.run.create({
    data: { ownerId, asOf, kind: 'ANALYZE', status: 'COMPLETED', engine: 'RULES', practice: false },
  });
  const { id } = await prisma.decision.create({
    data: {
      ownerId,
      runId: run.id,
      symbol,
      asOf,
      currency: 'USD',
      price: market.priceOf(symbol),
      priceDate: new Date(market.today),
      stop,
      managerAction: 'BUY',
      finalAction: 'BUY',
      confidence: 0.7,
      thesis: 'It is rising.',
    },
  });
  return id;
}

/** Around the order cap, and now and then above it. */
async function buy(trader: Trader, serial: number): Promise<OrderRequest> {
  const { dice, market } = trader;
  const symbol = dice.pick(SYMBOLS);
  const price = market.priceOf(symbol);
  const amount = dice.between(2500, 11_000);
  const shares = { ...PLAIN, symbol, side: 'BUY', quantity: (amount / price).toFixed(0) } as const;
  const near = (price * dice.between(0.99, 1.02)).toFixed(2);
  const timeInForce = dice.pick(['DAY', 'UNTIL_CANCELLED'] as const);
  const kind = dice.pick(['shares', 'amount', 'amount', 'limit', 'stop', 'decision', 'decision']);
  if (kind === 'shares') return shares;
  if (kind === 'limit') return { ...shares, timeInForce, type: 'LIMIT', limitPrice: near };
  if (kind === 'stop') return { ...shares, timeInForce, type: 'STOP', stopPrice: near };
  const byAmount = { ...shares, quantity: null, notional: amount.toFixed(2) };
  if (kind === 'amount') return byAmount;
  // The cents tell one decision's stop from another's.
  const stop = (Math.floor(price * 0.99) + serial / 100).toFixed(2);
  return { ...byAmount, decisionId: await decideToBuy(trader, symbol, stop), protectiveStop: true };
}

/** Most or all of a holding, so that two at once are too many; or shares that are not held. */
function sell({ dice, market }: Trader): OrderRequest {
  const held = SYMBOLS.filter((symbol) => market.heldOf(symbol).gt(0));
  const symbol = dice.pick(held.length > 0 && dice.chance(0.85) ? held : SYMBOLS);
  const all = market.heldOf(symbol);
  const some = dice.chance(0.5) ? all : all.times(0.6).floor();
  const quantity = some.gt(0) ? some.toFixed() : String(dice.whole(1, 20));
  const order = { ...PLAIN, symbol, side: 'SELL', quantity } as const;
  if (dice.chance(0.7)) return order;
  const limitPrice = (market.priceOf(symbol) * dice.between(0.98, 1.02)).toFixed(2);
  return { ...order, type: 'LIMIT', limitPrice };
}

export async function newWish(trader: Trader, serial: number): Promise<Wish> {
  const request = trader.dice.chance(0.7) ? await buy(trader, serial) : sell(trader);
  return { key: `wish ${serial}`, request };
}
