import type { Transaction } from '../../db/database.ts';
import { postFigures, type PostGrounds } from '../../domain/figures/posts/post-figures.ts';
import { listed } from '../../domain/text/formats.ts';
import { announceDraft, changeDraft, lockMove, type SymbolDraft } from './draft-changes.ts';
import { readGrounds, type Grounds } from './grounds.ts';

const CAUSE_CHANGED = 'The cause of the move has changed since this was written.';
const NOT_UNUSUAL = 'On its latest prices, the day is no longer an unusual one.';
const MOST_NAMED = 3;

/** The figures that no fact supports, as a list in words. Null when there is none. */
export function unsupportedIn(content: string, grounds: PostGrounds): string | null {
  const texts = postFigures(content, grounds).flatMap(({ fact, text }) =>
    fact ? [] : `“${text}”`,
  );
  const distinct = [...new Set(texts)];
  const more = distinct.length > MOST_NAMED ? ['others'] : [];
  const list = listed([...distinct.slice(0, MOST_NAMED), ...more]);
  return list || null;
}

/** An approval is taken back. A declined draft stays declined. */
export async function markStale(
  transaction: Transaction,
  draft: SymbolDraft,
  why: string,
  actorId: string | null,
): Promise<void> {
  const status = draft.status === 'APPROVED' ? 'PENDING' : draft.status;
  const staleReason = draft.postedAt ? `${why} It has been posted, so check the post too.` : why;
  if (draft.staleReason === staleReason && draft.status === status) return;
  const deed = { kind: 'OUTDATED', actorId, note: why } as const;
  await changeDraft(transaction, draft, { status, staleReason, approvedAt: null }, deed);
}

/** Takes the mark off a draft whose figures hold again. Says whether there was one. */
export async function clearStale(transaction: Transaction, draft: SymbolDraft): Promise<boolean> {
  if (draft.staleReason === null || draft.staleReason.startsWith(CAUSE_CHANGED)) return false;
  await transaction.draft.updateMany({ where: { id: draft.id }, data: { staleReason: null } });
  return true;
}

export async function draftsOfMove(transaction: Transaction, { id: moveId, move }: Grounds) {
  const drafts = await transaction.draft.findMany({ where: { moveId }, orderBy: { id: 'asc' } });
  return drafts.map((draft): SymbolDraft => ({ ...draft, symbol: move.instrument.symbol }));
}

/** The unreviewed drafts whose text is newer than the move's figures: what is wrong there always was. */
async function writtenSinceRevision(
  transaction: Transaction,
  grounds: Grounds,
): Promise<Set<string>> {
  // A change among a story's movers leaves no date on its lead.
  if (grounds.movers?.length) return new Set();
  const where = { id: grounds.id };
  const { revisedAt } = await transaction.move.findUniqueOrThrow({
    where,
    select: { revisedAt: true },
  });
  const drafts = await transaction.draft.findMany({
    where: {
      moveId: grounds.id,
      status: { not: 'APPROVED' },
      postedAt: null,
      revisions: { some: { createdAt: { gt: revisedAt ?? undefined } } },
    },
    select: { id: true },
  });
  return new Set(drafts.map(({ id }) => id));
}

/** For a transaction that may have revised a move, once the move's own rows are written. */
export async function outdateDrafts(
  transaction: Transaction,
  moveId: string,
  { causeChanged = false }: { causeChanged?: boolean } = {},
): Promise<void> {
  await lockMove(transaction, moveId);
  if ((await transaction.draft.count({ where: { moveId } })) === 0) return;
  const grounds = await readGrounds(transaction, moveId);
  const newer = await writtenSinceRevision(transaction, grounds);
  for (const draft of await draftsOfMove(transaction, grounds)) {
    const figures = unsupportedIn(draft.content, grounds);
    const reasons = [
      (causeChanged || draft.staleReason?.startsWith(CAUSE_CHANGED)) && CAUSE_CHANGED,
      !grounds.move.statistics.isAnomaly && NOT_UNUSUAL,
      figures && `The move was revised, and its facts do not support ${figures}.`,
    ].filter(Boolean);
    if (reasons.length === 0) {
      if (await clearStale(transaction, draft)) await announceDraft(transaction, draft);
    } else if (causeChanged || !newer.has(draft.id))
      await markStale(transaction, draft, reasons.join(' '), null);
  }
}
