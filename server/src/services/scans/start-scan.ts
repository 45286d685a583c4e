import { dayFrom, toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { Scan } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import { enqueue, type Queue } from '../../db/queue.ts';
import { ACTIVE } from '../../db/runs/active.ts';
import { InvalidInputError, RefusedError } from '../../domain/failures/refusals.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import { addDays, dayOf, type Day } from '../../domain/time/day.ts';
import type { Desk } from '../desk.ts';
import { knownMoves } from '../moves/known-moves.ts';
import { coveredSymbols, type FollowerNeeds } from './followers.ts';
import { announceScan } from './scan-status.ts';

export type ScanStartNeeds = FollowerNeeds & Pick<Desk, 'queue'>;

export const MAX_GIVEN_SYMBOLS = 1000;
/** For how long scans come back to a move that was last measured during its session. */
const UNFINISHED_DAYS = 7;
/** Where each date begins first. */
const EARLIEST_ZONE = 'Pacific/Kiritimati';

/** One scan runs at a time, in all processes. */
export function withRunningScan<Result>(
  { prisma }: Pick<Desk, 'prisma'>,
  work: (transaction: Transaction, running: Scan | null) => Promise<Result>,
): Promise<Result> {
  return underLock(prisma, 'scans', async (transaction) =>
    work(transaction, await transaction.scan.findFirst({ where: ACTIVE })),
  );
}

export async function storeScan(
  queue: Queue,
  transaction: Transaction,
  data: Pick<Scan, 'startedById' | 'slot' | 'asOf' | 'date' | 'symbols' | 'named'>,
): Promise<Scan> {
  const scan = await transaction.scan.create({ data });
  await enqueue(queue, transaction, 'scans', scan.id);
  await announceScan(transaction, scan.id);
  return scan;
}

/** All that is covered, and whatever else has a move that still waits for its close. */
export async function symbolsToScan(desk: FollowerNeeds): Promise<string[]> {
  const from = addDays(dayOf(desk.clock.now(), 'UTC'), -UNFINISHED_DAYS);
  const waiting = await desk.prisma.move.findMany({
    where: {
      AND: knownMoves(desk),
      unfinished: true,
      isAnomaly: true,
      date: { gte: toColumn(from) },
    },
    select: { symbol: true },
  });
  return [...new Set([...(await coveredSymbols(desk)), ...waiting.map(({ symbol }) => symbol)])];
}

function checkedSymbols(typed: readonly string[]): string[] {
  if (typed.length === 0 || typed.length > MAX_GIVEN_SYMBOLS) {
    throw new InvalidInputError(
      `Give from 1 to ${MAX_GIVEN_SYMBOLS} symbols, or leave them out to scan all that is covered.`,
    );
  }
  return [...new Set(typed.map(normalizeSymbol))];
}

/** Gives the scan that is running instead, if that does all that is asked. */
export async function startScan(
  desk: ScanStartNeeds,
  startedById: string,
  { date, symbols: typed }: { date: Day | null; symbols: readonly string[] | null },
): Promise<Scan> {
  const now = desk.clock.now();
  if (date !== null && date > dayOf(now, EARLIEST_ZONE))
    throw new InvalidInputError(`${date} is in the future, so there is nothing to scan.`);
  const symbols = typed ? checkedSymbols(typed) : await symbolsToScan(desk);
  if (symbols.length === 0) {
    throw new RefusedError(
      'There is nothing to scan. Add a symbol to the coverage list or to a watchlist.',
    );
  }
  return withRunningScan(desk, async (transaction, running) => {
    const terms = { startedById, slot: null, asOf: toColumn(now), date: toColumn(date), symbols };
    if (!running) return storeScan(desk.queue, transaction, { ...terms, named: typed !== null });
    const covered = new Set(running.symbols);
    const suffices = dayFrom(running.date) === date && symbols.every((one) => covered.has(one));
    // A command works only on its own jobs, so it would wait for ever on one that a server left.
    if (suffices && desk.queue.ownPriority === null) return running;
    throw new RefusedError(
      'Another scan is under way. Wait for it to end, or cancel it in the Newsroom.',
    );
  });
}
