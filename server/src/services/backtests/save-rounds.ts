import { decisionColumns } from '../../db/backtests/decision-rows.ts';
import { insertRows } from '../../db/backtests/insert-rows.ts';
import { entryColumns } from '../../db/backtests/ledger-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { Backtest, PrismaClient } from '../../db/generated/prisma/client.ts';
import { STRATEGIES } from '../../domain/backtests/baselines.ts';
import { updateBacktest } from './backtest-status.ts';
import type { PlayedRound } from './play-round.ts';

/**
 * Stores the days that follow on `before` in one transaction, and gives the backtest as it then is.
 * Null if it was cancelled meanwhile, or another worker was first.
 */
export function saveRounds(
  prisma: PrismaClient,
  before: Backtest,
  rounds: readonly PlayedRound[],
): Promise<Backtest | null> {
  const { id: backtestId, doneCount } = before;
  const results = rounds.flatMap((round) => round.results);
  const booksOf = (strategy: (typeof STRATEGIES)[number]) =>
    rounds.flatMap(({ books }) => books.get(strategy) ?? []);
  return prisma.$transaction(async (transaction) => {
    const after = await updateBacktest(
      transaction,
      { id: backtestId, status: 'RUNNING', doneCount },
      {
        reached: toColumn(rounds.at(-1)?.day ?? null),
        doneCount: { increment: results.length },
        failedCount: { increment: results.filter(({ made }) => !made).length },
        partialCount: { increment: results.filter(({ made }) => made?.partial).length },
      },
    );
    if (!after) return null;
    const posted = await transaction.backtestEntry.groupBy({
      by: ['strategy'],
      where: { backtestId },
      _count: true,
    });
    const decisions = results.map((result, index) => ({
      ...decisionColumns(result),
      backtestId,
      number: doneCount + index + 1,
    }));
    const entries = STRATEGIES.flatMap((strategy) => {
      const { _count: first = 0 } = posted.find((one) => one.strategy === strategy) ?? {};
      return booksOf(strategy)
        .flatMap((book) => book.entries)
        .map((entry, index) => ({
          ...entryColumns(entry),
          backtestId,
          strategy,
          rank: first + index,
        }));
    });
    const marks = STRATEGIES.flatMap((strategy) =>
      booksOf(strategy).flatMap((book) =>
        book.marks.map((mark) => ({ ...mark, backtestId, strategy })),
      ),
    );
    await insertRows(transaction, 'BacktestDecision', decisions);
    await insertRows(transaction, 'BacktestEntry', entries);
    await insertRows(transaction, 'BacktestMark', marks);
    return after;
  });
}
