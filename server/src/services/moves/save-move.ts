import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import { Prisma, type Move } from '../../db/generated/prisma/client.ts';
import { saveInstrument } from '../../db/market/instrument-rows.ts';
import { sessionOf } from '../../domain/market/sessions.ts';
import type { MeasuredMove, MoveAttribution } from '../../domain/moves/move.ts';
import { figuresDiffer } from '../../domain/moves/revision.ts';
import type { Engine } from '../../domain/runs/run.ts';
import { outdateDrafts } from '../drafts/outdate-drafts.ts';
import { announceMove, lockMarketDay, settleStory } from './settle-story.ts';

const NO_WORDS = { explanation: null, engine: null };
const NO_CAUSE = {
  ...NO_WORDS,
  cause: null,
  strength: null,
  newsCovered: null,
  newsSource: null,
  earningsDate: null,
};

/** A change is written to a hundredth of a per cent. */
const LEAST_SHOWN = 0.0001;

const nextRevision = () => ({ revision: { increment: 1 }, revisedAt: new Date() });

/** There is one move for each symbol and day, whoever measures it. Gives its id. */
export async function saveMove(transaction: Transaction, move: MeasuredMove): Promise<string> {
  const { instrument, statistics, summary, source, fetchedAt, stale } = move;
  const key = { symbol: instrument.symbol, date: toColumn(statistics.date) };
  await lockMarketDay(transaction, instrument, key.date);
  await saveInstrument(transaction, instrument);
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
    closedAt: statistics.unfinished
      ? null
      : toColumn(sessionOf(instrument, statistics.date).closesAt),
  };
  const earlier = await transaction.move.findUnique({ where: { symbol_date: key } });
  if (!earlier) {
    const { id } = await transaction.move.create({ data: columns, select: { id: true } });
    await settleStory(transaction, instrument, key.date, { revised: false });
    return id;
  }

  const { id } = earlier;
  // A day that was still trading, or whose prices were corrected, is no longer the one explained.
  const differs = figuresDiffer(earlier, statistics);
  // Its cause is kept until it is sought again, so that a change of cause can be noticed.
  const causeStands =
    statistics.isAnomaly && Math.sign(earlier.change) === Math.sign(statistics.change);
  // A price that ticks on between a scan and its run revises nothing that anyone was told.
  const isUntold =
    earlier.isAnomaly && earlier.explanation === null && statistics.unfinished && causeStands;
  const revised = differs && !isUntold;
  await transaction.move.updateMany({
    where: { id },
    data: {
      ...columns,
      ...(differs && NO_WORDS),
      ...(!causeStands && NO_CAUSE),
      ...(revised && nextRevision()),
    },
  });
  if (!causeStands) await transaction.evidence.deleteMany({ where: { moveId: id } });
  await outdateDrafts(transaction, id);
  await settleStory(transaction, instrument, key.date, { revised: differs });
  if (revised) await announceMove(transaction, earlier);
  return id;
}

/** Whether the run explains figures that the closing ones have replaced since it measured them. */
async function isOvertaken(transaction: Transaction, runId: string, move: Move): Promise<boolean> {
  if (move.unfinished || move.revisedAt === null) return false;
  const measured = await transaction.fact.findFirst({ where: { runId, key: 'change' } });
  return Math.abs((measured?.value?.toNumber() ?? move.change) - move.change) >= LEAST_SHOWN;
}

/** A run whose model or news source failed must not wipe out what an earlier run found. */
function knowsLess(found: MoveAttribution, stored: Move): boolean {
  if (found.explanation === null && stored.explanation !== null) return true;
  const rewordsRevision =
    stored.revisedAt !== null && stored.explanation === null && found.explanation !== null;
  return found.newsSource === null && stored.newsSource !== null && !rewordsRevision;
}

export async function saveAttribution(
  transaction: Transaction,
  { id }: { id: string },
  attribution: MoveAttribution,
  run: { id: string | null; engine: Engine },
): Promise<void> {
  const { instrument, date } = await transaction.move.findUniqueOrThrow({
    where: { id },
    select: { instrument: true, date: true },
  });
  await lockMarketDay(transaction, instrument, date);
  const stored = await transaction.move.findUniqueOrThrow({
    where: { id },
    include: { evidence: { where: { rank: 0 }, select: { title: true } } },
  });
  if (!stored.isAnomaly || knowsLess(attribution, stored)) return;
  if (run.id !== null && (await isOvertaken(transaction, run.id, stored))) return;

  const { evidence, earningsDate, ...findings } = attribution;
  const wasSought = stored.cause !== null;
  const causeChanged = wasSought && stored.cause !== findings.cause;
  const revised =
    causeChanged || (wasSought && stored.evidence[0]?.title !== evidence[0]?.article.title);
  await transaction.move.updateMany({
    where: { id },
    data: {
      ...findings,
      engine: findings.explanation === null ? null : run.engine,
      earningsDate: toColumn(earningsDate),
      ...(revised && nextRevision()),
    },
  });
  await transaction.evidence.deleteMany({ where: { moveId: id } });
  await transaction.evidence.createMany({
    data: evidence.map(({ article, ...scores }, rank) => ({
      ...scores,
      title: article.title,
      publisher: article.publisher,
      url: article.url,
      dateOnly: article.dateOnly,
      text: article.text,
      source: article.source,
      moveId: id,
      rank,
      publishedAt: toColumn(article.publishedAt),
    })),
  });
  await outdateDrafts(transaction, id, { causeChanged });
  await settleStory(transaction, instrument, date, { revised: false });
  await announceMove(transaction, stored);
}
