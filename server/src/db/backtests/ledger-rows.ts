import type { Strategy } from '../../domain/backtests/baselines.ts';
import type { Mark } from '../../domain/backtests/trade-round.ts';
import type { LedgerEntry } from '../../domain/ledger/ledger.ts';
import { ACCOUNT_CURRENCY } from '../../domain/orders/account.ts';
import { dayFrom, toColumn } from '../columns.ts';
import type { Prisma, PrismaClient } from '../generated/prisma/client.ts';

export function entryColumns({ key, kind, symbol, date, at, quantity, price, fee }: LedgerEntry) {
  return { key, kind, symbol, date, at: toColumn(at), quantity, price, fee: fee ?? '0' };
}

/** In the order of posting. */
export async function readEntries(
  prisma: PrismaClient,
  where: Prisma.BacktestEntryWhereInput & { backtestId: string; strategy: Strategy },
): Promise<LedgerEntry[]> {
  const rows = await prisma.backtestEntry.findMany({ where, orderBy: { rank: 'asc' } });
  return rows.map(({ key, kind, symbol, date, at, quantity, price, fee }) => ({
    key,
    kind,
    symbol,
    date: dayFrom(date),
    at: at.getTime(),
    quantity: quantity.toFixed(),
    price: price.toFixed(),
    fee: fee.toFixed(),
    currency: ACCOUNT_CURRENCY,
    rate: '1',
    rateSource: null,
  }));
}

/** Oldest first. */
export function readMarks(
  prisma: PrismaClient,
  backtestId: string,
  strategy: Strategy,
): Promise<Mark[]> {
  return prisma.$queryRaw`
    SELECT to_char(date, 'YYYY-MM-DD') AS date, equity::text, cash::text, traded::text, fees::text
    FROM "BacktestMark" WHERE "backtestId" = ${backtestId} AND strategy = ${strategy}::"BacktestStrategy"
    ORDER BY "BacktestMark".date`;
}
