import { dayFrom } from '../../../db/columns.ts';
import { isSimulated } from '../../../domain/market/instrument.ts';
import { counted, formatChange } from '../../../domain/text/formats.ts';
import { globalId } from '../../../domain/webhooks/message.ts';
import { knownMoves } from '../../moves/known-moves.ts';
import { knownScans } from '../../scans/scan-status.ts';
import { inWords, PROGRESS, sentences, someOf, type Reporter } from './reporter.ts';

export const reportMove: Reporter = async (desk, { subjectId }) => {
  const move = await desk.prisma.move.findFirst({
    where: { id: subjectId, ...knownMoves(desk) },
    include: {
      evidence: {
        select: { title: true, publisher: true, url: true },
        orderBy: { rank: 'asc' },
        take: 1,
      },
    },
  });
  if (!move) return null;
  const { symbol, change, isAnomaly, unfinished, cause, strength, revision, storyId } = move;
  const id = globalId('Move', move.id);
  const date = dayFrom(move.date);
  const [article = null] = cause === 'COMPANY_NEWS' ? move.evidence : [];
  const since = move.gapSince ? ` since ${dayFrom(move.gapSince)}` : '';
  return {
    // A model's explanation stays in the app, where its figures are checked.
    sentence: sentences(
      `${symbol} moved ${formatChange(change)}${since} ${unfinished ? 'so far ' : ''}on ${date}.`,
      cause === 'MARKET' && 'The whole market moved.',
      cause === 'UNEXPLAINED' && 'No cause was found.',
      article &&
        `Likely cause${strength ? `, on ${inWords(strength)} evidence` : ''}: "${article.title}"`,
      article?.publisher && `(${article.publisher})`,
    ),
    path: `/moves/${id}`,
    subject: { id, symbol, date, change, unfinished, cause, strength, article, revision },
    // On a day when the whole market moved, the benchmark's move speaks for the rest.
    quiet: !isAnomaly || cause === null || storyId !== null,
    practice: desk.practice !== null,
  };
};

const DRAFT_STANDINGS = {
  PENDING: 'is waiting for review',
  APPROVED: 'was approved',
  DECLINED: 'was declined',
};

export const reportDraft: Reporter = async (desk, { subjectId }) => {
  const draft = await desk.prisma.draft.findFirst({
    where: { id: subjectId, move: knownMoves(desk) },
    include: { move: { select: { symbol: true, date: true } } },
  });
  if (!draft) return null;
  const { move, status, personaKey, platform, revision, staleReason, postedUrl } = draft;
  const moveId = globalId('Move', draft.moveId);
  return {
    sentence: `A post about ${move.symbol}'s move on ${dayFrom(move.date)} ${DRAFT_STANDINGS[status]}.`,
    path: `/moves/${moveId}`,
    subject: {
      id: globalId('Draft', draft.id),
      moveId,
      status,
      personaKey,
      platform,
      revision,
      staleReason,
      postedUrl,
      // Until then its figures may be unsupported, which only the API can mark.
      content: status === 'APPROVED' ? draft.content : null,
    },
    quiet: status === 'DECLINED',
    thread: `${moveId} ${status}`,
    practice: desk.practice !== null,
  };
};

/** Everyone hears of it, so it names the moves, which are shared, and never the symbols scanned. */
export const reportScan: Reporter = async (desk, { subjectId }) => {
  const scan = await desk.prisma.scan.findFirst({
    where: { id: subjectId, ...knownScans(desk) },
    include: {
      findings: { select: { moveId: true, move: { select: { symbol: true } } } },
      _count: { select: { failures: true } },
    },
  });
  if (!scan) return null;
  const { status, scanned, findings } = scan;
  const found = findings.map(({ move }) => move.symbol).toSorted();
  const failureCount = scan._count.failures;
  return {
    sentence: sentences(
      `A scan ${PROGRESS[status]}.`,
      found.length > 0 && `It found ${counted(found.length, 'unusual move')}: ${someOf(found)}.`,
      failureCount > 0 && `${counted(failureCount, 'symbol')} could not be scanned.`,
    ),
    path: '/newsroom',
    subject: {
      id: globalId('Scan', scan.id),
      status,
      scanned,
      failureCount,
      moveIds: findings.map(({ moveId }) => globalId('Move', moveId)),
    },
    quiet: status !== 'FAILED' && (status !== 'COMPLETED' || found.length === 0),
    simulated: found.some(isSimulated),
    practice: desk.practice !== null,
  };
};
