import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import { Prisma } from '../../db/generated/prisma/client.ts';
import { saveInstrument } from '../../db/market/instrument-rows.ts';
import { formatChange } from '../../domain/facts/figures.ts';
import type { MeasuredMove, MoveAttribution } from '../../domain/moves/move.ts';
import type { Engine } from '../../domain/runs/run.ts';

const NO_CAUSE = {
  cause: null,
  explanation: null,
  engine: null,
  strength: null,
  newsCovered: null,
  newsSource: null,
  earningsDate: null,
};

/** There is one move for each symbol and day, whoever measures it. Gives its id. */
export async function saveMove(transaction: Transaction, move: MeasuredMove): Promise<string> {
  const { instrument, statistics, summary, source, fetchedAt, stale } = move;
  await saveInstrument(transaction, instrument);
  const key = { symbol: instrument.symbol, date: toColumn(statistics.date) };
  // A day that was still trading, or whose prices were corrected, is no longer the one explained.
  const earlier = await transaction.move.findUnique({
    where: { symbol_date: key },
    select: { change: true },
  });
  const causeStands =
    statistics.isAnomaly &&
    earlier !== null &&
    formatChange(earlier.change) === formatChange(statistics.change);
  const columns = {
    ...statistics,
    ...key,
    // Undoing a split leaves float noise in the last digits.
    close: new Prisma.Decimal(statistics.close).toSignificantDigits(10),
    summary,
    source,
    stale,
    fetchedAt: toColumn(fetchedAt),
    gapSince: toColumn(statistics.gapSince),
    ...(causeStands ? {} : NO_CAUSE),
  };
  const { id } = await transaction.move.upsert({
    where: { symbol_date: key },
    create: columns,
    update: columns,
    select: { id: true },
  });
  if (!causeStands) await transaction.evidence.deleteMany({ where: { moveId: id } });
  return id;
}

export async function saveAttribution(
  transaction: Transaction,
  move: { id: string; symbol: string },
  attribution: MoveAttribution,
  engine: Engine,
): Promise<void> {
  const { evidence, earningsDate, ...findings } = attribution;
  // A run whose model or news source failed must not wipe out what an earlier run found.
  const onlyIfEmpty = {
    ...(findings.explanation === null && { explanation: null }),
    ...(findings.newsSource === null && { newsSource: null }),
  };
  const { count } = await transaction.move.updateMany({
    where: { id: move.id, ...onlyIfEmpty },
    data: {
      ...findings,
      engine: findings.explanation === null ? null : engine,
      earningsDate: toColumn(earningsDate),
    },
  });
  if (count === 0) return;
  await transaction.evidence.deleteMany({ where: { moveId: move.id } });
  await transaction.evidence.createMany({
    data: evidence.map(({ article, ...scores }, rank) => ({
      ...article,
      ...scores,
      moveId: move.id,
      rank,
      publishedAt: toColumn(article.publishedAt),
    })),
  });
  await appendEvent(transaction, {
    topic: 'MOVE',
    subjectId: move.id,
    ownerId: null,
    symbols: [move.symbol],
  });
}
