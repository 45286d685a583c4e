import type { DecisionRow } from '../../db/backtests/decision-rows.ts';
import { readEntries } from '../../db/backtests/ledger-rows.ts';
import { dayFrom } from '../../db/columns.ts';
import type { Backtest, Prisma, PrismaClient } from '../../db/generated/prisma/client.ts';
import type { Action } from '../../domain/decisions/decision.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { LedgerEntry } from '../../domain/ledger/ledger.ts';
import type { Listing } from '../../ports/run-reader.ts';
import { findBacktest, type Finder } from './backtest-status.ts';

export interface StoredDecision extends DecisionRow {
  /** The backtest's id and the decision's number. */
  id: string;
  backtest: Backtest;
  fill: LedgerEntry | null;
}

/** A decision must match all that is set. */
export interface DecisionFilter {
  symbol?: string;
  finalAction?: Action;
  failed?: boolean;
}

/** That of its fill's ledger entry. */
const keyOf = (row: DecisionRow) => `${row.finalAction} ${row.symbol} ${dayFrom(row.date)}`;

async function readDecisions(
  prisma: PrismaClient,
  backtest: Backtest,
  where: Prisma.BacktestDecisionWhereInput,
  take: number,
): Promise<StoredDecision[]> {
  const backtestId = backtest.id;
  const rows = await prisma.backtestDecision.findMany({
    where: { ...where, backtestId },
    omit: { journal: true },
    orderBy: { number: 'asc' },
    take,
  });
  const key = { in: rows.map(keyOf) };
  const fills = await readEntries(prisma, { backtestId, strategy: 'DESK', key });
  return rows.map((row) => ({
    ...row,
    id: `${backtestId}-${row.number}`,
    backtest,
    fill: fills.find((fill) => fill.key === keyOf(row)) ?? null,
  }));
}

export async function findDecision(
  desk: Finder,
  ownerId: string,
  id: string,
): Promise<StoredDecision | null> {
  const [, backtestId = '', number] = /^(.+)-(\d{1,6})$/.exec(id) ?? [];
  const backtest = await findBacktest(desk, ownerId, backtestId);
  if (!backtest) return null;
  return (await readDecisions(desk.prisma, backtest, { number: Number(number) }, 1))[0] ?? null;
}

/** Oldest first. */
export function decisionListing(
  prisma: PrismaClient,
  backtest: Backtest,
  { failed, ...filter }: DecisionFilter,
): Listing<StoredDecision> {
  const where = {
    ...filter,
    ...(failed !== undefined && { failure: failed ? { not: null } : null }),
  };
  return {
    cursorOf: ({ number }) => String(number),
    count: () => prisma.backtestDecision.count({ where: { ...where, backtestId: backtest.id } }),
    page({ after, limit }) {
      if (after !== null && !/^\d{1,6}$/.test(after))
        throw new InvalidInputError('`after` must be the `endCursor` of a page.');
      return readDecisions(prisma, backtest, { ...where, number: { gt: Number(after) } }, limit);
    },
  };
}
