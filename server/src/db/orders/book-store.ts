import type { Book, BookOrder } from '../../domain/ledger/book.ts';
import type { LedgerEntry } from '../../domain/ledger/ledger.ts';
import type { BookStore } from '../../ports/book-store.ts';
import { dayFrom, toColumn } from '../columns.ts';
import type { Transaction } from '../database.ts';
import type * as rows from '../generated/prisma/client.ts';
import { underLock } from '../locks.ts';
import { termsColumns, termsFrom } from './terms-columns.ts';

function orderFrom(row: rows.BookOrder): BookOrder {
  const { status, reason } = row;
  if (status === 'PENDING' || status === 'UNKNOWN') throw new Error(`A book order is ${status}`);
  return { ...termsFrom(row), status, reason };
}

function entryFrom(row: rows.LedgerEntry): LedgerEntry {
  const { key, kind, symbol, currency, rateSource } = row;
  return {
    key,
    kind,
    symbol,
    currency,
    rateSource,
    date: dayFrom(row.date),
    at: row.at.getTime(),
    quantity: row.quantity.toFixed(),
    price: row.price.toFixed(),
    rate: row.rate.toFixed(),
  };
}

export async function readLedger(client: Transaction, accountId: string): Promise<LedgerEntry[]> {
  const found = await client.ledgerEntry.findMany({
    where: { accountId },
    orderBy: { rank: 'asc' },
  });
  return found.map(entryFrom);
}

/** Orders first: one that fills between the two reads is then seen twice, and never missed. */
async function readBook(client: Transaction, accountId: string): Promise<Book> {
  const open = await client.bookOrder.findMany({
    where: { accountId, status: 'ACCEPTED' },
    orderBy: [{ placedAt: 'asc' }, { clientOrderId: 'asc' }],
  });
  const entries = await readLedger(client, accountId);
  const booked = new Set(entries.map(({ key }) => key));
  return { orders: open.filter((row) => !booked.has(row.clientOrderId)).map(orderFrom), entries };
}

export function createBookStore(prisma: rows.PrismaClient, accountId: string): BookStore {
  const columnsOf = (order: BookOrder) => ({
    ...termsColumns(order),
    accountId,
    status: order.status,
    reason: order.reason,
  });
  return {
    read: () => readBook(prisma, accountId),
    async find(clientOrderId) {
      const order = await prisma.bookOrder.findFirst({ where: { clientOrderId, accountId } });
      if (!order) return null;
      const fill =
        order.status === 'FILLED'
          ? await prisma.ledgerEntry.findFirst({ where: { accountId, key: clientOrderId } })
          : null;
      return { order: orderFrom(order), fill: fill && entryFrom(fill) };
    },
    async add(order) {
      await prisma.bookOrder.createMany({ data: columnsOf(order), skipDuplicates: true });
    },
    change: (decide) =>
      underLock(prisma, `book ${accountId}`, async (transaction) => {
        const book = await readBook(transaction, accountId);
        const { orders, entries } = decide(book);
        for (const order of orders) {
          const where = { clientOrderId: order.clientOrderId };
          await transaction.bookOrder.updateMany({ where, data: columnsOf(order) });
        }
        await transaction.ledgerEntry.createMany({
          data: entries.map((entry, index) => ({
            ...entry,
            accountId,
            date: toColumn(entry.date),
            at: toColumn(entry.at),
            rank: book.entries.length + index,
          })),
        });
      }),
  };
}
