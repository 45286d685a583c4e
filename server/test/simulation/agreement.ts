// Candor's rows against the broker's orders. Nothing here comes from Candor's own code.
import { isDeepStrictEqual } from 'node:util';
import { Decimal } from 'decimal.js';
import type { PrismaClient } from '../../src/db/generated/prisma/client.ts';
import type { AlpacaExchange, AlpacaOrder } from '../support/alpaca-exchange.ts';
import type { Journal } from './journal.ts';

const STATUSES: Record<string, string> = {
  accepted: 'ACCEPTED',
  new: 'ACCEPTED',
  partially_filled: 'PARTIALLY_FILLED',
  filled: 'FILLED',
  canceled: 'CANCELLED',
  expired: 'EXPIRED',
  rejected: 'REJECTED',
};
/** The broker gives only an average price, to six decimals, and a trade's price has four. */
const ROUNDING = 0.02;
/** The only reasons for which a buy may go without the stop that it asked for. */
const NO_STOP_NEEDED = /No shares of the buy were left|less than one|wash trade/;

const sum = (values: { toFixed(): string }[]) =>
  Decimal.sum(0, ...values.map((value) => value.toFixed()));

function readRows(prisma: PrismaClient) {
  return prisma.order.findMany({ include: { trades: true }, orderBy: { id: 'asc' } });
}
type Row = Awaited<ReturnType<typeof readRows>>[number];

function differenceOf(row: Row, order: AlpacaOrder | undefined): string | null {
  const ours = {
    id: row.brokerOrderId,
    status: row.status,
    filled: row.filledQuantity.toFixed(),
    traded: sum(row.trades.map(({ quantity }) => quantity)).toFixed(),
    what: [...new Set([row, ...row.trades].map(({ side, symbol }) => `${side} ${symbol}`))],
  };
  const filled = order?.filledQty.toFixed() ?? '0';
  const theirs = {
    id: order?.id ?? null,
    status: order ? STATUSES[order.status] : 'REJECTED',
    filled,
    traded: filled,
    what: order ? [`${order.side.toUpperCase()} ${order.symbol.replace('.', '-')}`] : ours.what,
  };
  if (!isDeepStrictEqual(ours, theirs))
    return `Candor has ${JSON.stringify(ours)}, and the broker ${JSON.stringify(theirs)}`;
  const paid = sum(row.trades.map(({ quantity, price }) => quantity.times(price)));
  const value = order?.filledValue ?? new Decimal(0);
  if (paid.minus(value).abs().lte(ROUNDING)) return null;
  return `trades come to ${paid.toFixed()}, and fills to ${value.toFixed()}`;
}

/** For a history that has been settled. */
export async function checkAgreement(
  prisma: PrismaClient,
  exchange: AlpacaExchange,
  journal: Journal,
): Promise<void> {
  const differ = (detail: string) => journal.breach('records differ', detail);
  const rows = await readRows(prisma);
  for (const { client_order_id: id } of exchange.orders) {
    if (!rows.some((row) => row.clientOrderId === id)) differ(`only the broker has ${id}`);
  }
  for (const row of rows) {
    const order = exchange.orders.find((one) => one.client_order_id === row.clientOrderId);
    const difference = differenceOf(row, order);
    if (difference) differ(difference);
    if (row.givenUp) journal.count('orders given up as never sent');

    const ended = !['ACCEPTED', 'PARTIALLY_FILLED'].includes(row.status);
    if (row.protectiveStopPrice === null || row.filledQuantity.isZero() || !ended) continue;
    const stop = rows.find(({ protectsId }) => protectsId === row.id);
    if (!stop?.brokerOrderId && !NO_STOP_NEEDED.test(stop?.reason ?? ''))
      journal.breach('stop missing', `for a buy of ${row.symbol}: ${stop?.reason ?? 'no row'}`);
  }

  const events = await prisma.event.findMany({ where: { tradeId: { not: null } } });
  const announced = events.map(({ tradeId }) => tradeId ?? '').toSorted();
  const trades = rows.flatMap((row) => row.trades.map(({ id }) => id)).toSorted();
  if (!isDeepStrictEqual(announced, trades))
    differ(`${trades.length} trades have ${announced.length} events`);
  for (const { problem, drift } of await prisma.paperAccount.findMany()) {
    if (problem !== null || drift.length > 0) differ(problem ?? `drift: ${drift.join('; ')}`);
  }
}
