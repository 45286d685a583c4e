import type { Book, BookOrder } from '../../domain/ledger/book.ts';
import type { BookStore } from '../../ports/book-store.ts';
import { toColumn } from '../columns.ts';
import type { Transaction } from '../database.ts';
import type * as rows from '../generated/prisma/client.ts';
import { underLock } from '../locks.ts';
import { entryFrom, readLedger } from './ledger-rows.ts';
import { termsColumns, termsFrom } from './terms-columns.ts';

function orderFrom(row: rows.BookOrder): BookOrder {
  const { status, reason } = row;
  if (status === 'PENDING' || status === 'UNKNOWN') throw new Error(`A book order is ${status}`);
  return { ...termsFrom(row), status, reason };
}

/** Orders first: one that fills between the two reads is then seen twice, and never missed. */
async function readBook(
  prisma: rows.PrismaClient,
  accountId: string,
  client: Transaction = prisma,
): Promise<Book> {
  const open = await client.bookOrder.findMany({
    where: { accountId, status: 'ACCEPTED' },
    orderBy: [{ placedAt: 'asc' }, { clientOrderId: 'asc' }],
  });
  const entries = await readLedger(prisma, accountId, client);
  const waiting = new Map(open.map((row) => [row.clientOrderId, orderFrom(row)]));
  for (const { key } of waiting.size > 0 ? entries : []) waiting.delete(key);
  return { orders: [...waiting.values()], entries };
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
        const book = await readBook(prisma, accountId, transaction);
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
