import type { Transaction } from '../../db/database.ts';
import type { AddedFact } from '../../db/generated/prisma/client.ts';
import { MOST_ADDED_FACTS, typedLink, typedText } from '../../domain/drafts/review.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { factOfAdded } from '../../domain/figures/added-facts.ts';
import { postFigures } from '../../domain/figures/posts/post-figures.ts';
import { factInWords } from '../../domain/figures/posts/corrections.ts';
import { oneLine } from '../../domain/text/outside-text.ts';
import { knownMoves } from '../moves/known-moves.ts';
import { announceDraft, lockMove } from './draft-changes.ts';
import { readGrounds, type Grounds } from './grounds.ts';
import type { ReviewNeeds } from './locked-draft.ts';
import { clearStale, draftsOfMove, markStale, unsupportedIn } from './outdate-drafts.ts';

interface Statement {
  moveId: string;
  authorId: string;
  text: string;
  source: string;
  url?: string | null;
}

/** The move's own change and close are measured, so nobody can vouch for others. */
function requireConsistent(text: string, grounds: Grounds): void {
  const own = factOfAdded({ id: '', text, source: '', url: null, addedAt: 0 });
  const figures = postFigures(text, { ...grounds, facts: [...grounds.facts, own] });
  const contrary = figures.find(({ fault, meant }) => fault && meant);
  if (!contrary?.meant) return;
  throw new RefusedError(
    `“${contrary.text}” contradicts what was measured. ${factInWords(contrary.meant)}. If it is about another time or thing, say which.`,
  );
}

export async function addFact(needs: ReviewNeeds, statement: Statement): Promise<AddedFact> {
  const { moveId, authorId } = statement;
  const text = oneLine(typedText('fact', statement.text));
  const source = oneLine(typedText('source', statement.source));
  const url = typedLink(statement.url);
  if ((await needs.prisma.move.count({ where: { id: moveId, ...knownMoves(needs) } })) === 0)
    throw new NotFoundError('There is no such move.');

  return needs.prisma.$transaction(async (transaction) => {
    await lockMove(transaction, moveId);
    const where = { moveId, text, source, url, withdrawnAt: null };
    const same = await transaction.addedFact.findFirst({ where });
    if (same) return same;
    if ((await transaction.addedFact.count({ where: { moveId } })) >= MOST_ADDED_FACTS)
      throw new RefusedError(`A move may have at most ${MOST_ADDED_FACTS} added facts.`);
    requireConsistent(text, await readGrounds(transaction, moveId));
    const fact = await transaction.addedFact.create({ data: { ...where, authorId } });
    const grounds = await readGrounds(transaction, moveId);
    for (const draft of await draftsOfMove(transaction, grounds)) {
      const holds =
        grounds.move.statistics.isAnomaly && unsupportedIn(draft.content, grounds) === null;
      if (holds) await clearStale(transaction, draft);
      await announceDraft(transaction, draft);
    }
    return fact;
  });
}

/** Only a draft that relied on the fact is marked. The others are announced, since they show it. */
async function recheck(transaction: Transaction, before: Grounds, actorId: string): Promise<void> {
  const after = await readGrounds(transaction, before.id);
  for (const draft of await draftsOfMove(transaction, after)) {
    const figures = unsupportedIn(draft.content, after);
    if (figures === unsupportedIn(draft.content, before)) await announceDraft(transaction, draft);
    else {
      const why = `An added fact was withdrawn, and no other supports ${figures}.`;
      await markStale(transaction, draft, why, actorId);
    }
  }
}

export async function withdrawFact(
  needs: ReviewNeeds,
  { id, actorId }: { id: string; actorId: string },
): Promise<AddedFact> {
  const found = await needs.prisma.addedFact.findFirst({ where: { id, move: knownMoves(needs) } });
  if (!found) throw new NotFoundError('There is no such added fact.');
  return needs.prisma.$transaction(async (transaction) => {
    await lockMove(transaction, found.moveId);
    const before = await readGrounds(transaction, found.moveId);
    const { count } = await transaction.addedFact.updateMany({
      where: { id, withdrawnAt: null },
      data: { withdrawnAt: new Date() },
    });
    if (count > 0) await recheck(transaction, before, actorId);
    return transaction.addedFact.findUniqueOrThrow({ where: { id } });
  });
}
