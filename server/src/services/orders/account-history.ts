import { dayFrom } from '../../db/columns.ts';
import type { PaperAccount } from '../../db/generated/prisma/client.ts';
import { readLedger } from '../../db/orders/ledger-rows.ts';
import { nullIfExpected } from '../../domain/failures/refusals.ts';
import {
  besideBenchmark,
  dailyEquity,
  type EquityMark,
  type EquityPoint,
} from '../../domain/ledger/equity-curve.ts';
import { statementOf, type StatementRow } from '../../domain/ledger/statement.ts';
import { DEMO_GAUGES } from '../../domain/market/benchmarks.ts';
import { accountZone } from '../../domain/orders/account.ts';
import { addDays, dayOf, type Day } from '../../domain/time/day.ts';
import type { OrderDesk } from './order-desk.ts';
import type { Reading } from './read-account.ts';
import { readPrices } from './read-pricing.ts';

const REAL_BENCHMARK = 'SPY';

export interface EquityCurve {
  benchmarkSymbol: string;
  points: EquityPoint[];
}

const openingDay = (row: PaperAccount) => dayOf(row.openedAt.getTime(), accountZone(row.simulated));

async function marksBefore(
  { prisma, market }: OrderDesk,
  row: PaperAccount,
  today: Day,
): Promise<EquityMark[]> {
  if (row.broker === 'BUILT_IN') {
    const entries = await readLedger(prisma, row.id);
    const prices = await readPrices(
      market,
      entries.map(({ symbol }) => symbol),
    );
    // The curve starts from the opening cash, so that the first day's result counts too.
    const opened = openingDay(row);
    const from = entries.some(({ date }) => date <= opened) ? addDays(opened, -1) : opened;
    return dailyEquity(entries, prices, { from, to: today });
  }
  const marks = await prisma.equityMark.findMany({
    where: { accountId: row.id, date: { lt: new Date(today) } },
    orderBy: { date: 'asc' },
  });
  return marks.map((mark) => ({ date: dayFrom(mark.date), equity: mark.equity.toFixed() }));
}

export async function readEquityCurve(
  desk: OrderDesk,
  { row, account }: Reading,
): Promise<EquityCurve> {
  const today = dayOf(desk.clock.now(), accountZone(row.simulated));
  const benchmarkSymbol = row.simulated ? DEMO_GAUGES.broadIndex : REAL_BENCHMARK;
  const [marks, benchmark] = await Promise.all([
    marksBefore(desk, row, today),
    desk.market.history(benchmarkSymbol).catch(nullIfExpected),
  ]);
  const all = [...marks, { date: today, equity: account.equity }];
  return {
    benchmarkSymbol,
    points: besideBenchmark(all, benchmark?.value.bars ?? [], openingDay(row)),
  };
}

/** Null for a broker that keeps its own. */
export async function readStatement(
  { prisma }: OrderDesk,
  row: PaperAccount,
): Promise<StatementRow[] | null> {
  return row.broker === 'BUILT_IN'
    ? statementOf(await readLedger(prisma, row.id), openingDay(row))
    : null;
}
