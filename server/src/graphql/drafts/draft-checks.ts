import type { Draft } from '../../db/generated/prisma/client.ts';
import { checkPost, type CheckTerms, type PostCheck } from '../../domain/drafts/obstacles.ts';
import { readGrounds, termsOf, type Grounds } from '../../services/drafts/grounds.ts';
import { keptByContent } from '../../services/kept-by-content.ts';
import { readPersonas } from '../../services/personas/read-personas.ts';
import type { Context } from '../context.ts';
import { batchLoader } from '../loaders.ts';

type Checkable = Pick<Draft, 'moveId' | 'personaKey' | 'platform' | 'content'>;

export interface CheckedDraft extends PostCheck {
  terms: Grounds & CheckTerms;
}

const keptCheck = keptByContent(checkPost, 500);

/** The fields of one draft share one check, and the drafts of one move one read. */
async function checkAll({ desk: { prisma } }: Context, drafts: readonly Checkable[]) {
  const personas = await readPersonas(prisma);
  const moves = new Map<string, Promise<Grounds>>();
  const checks = new Map<Checkable, Promise<CheckedDraft>>();
  async function check(draft: Checkable): Promise<CheckedDraft> {
    const grounds = moves.get(draft.moveId) ?? readGrounds(prisma, draft.moveId);
    moves.set(draft.moveId, grounds);
    const terms = termsOf(draft, await grounds, personas);
    return { ...keptCheck(draft.content, terms), terms };
  }
  return Promise.all(
    drafts.map((draft) => {
      const checked = checks.get(draft) ?? check(draft);
      checks.set(draft, checked);
      return checked;
    }),
  );
}

/** Against the move as it is now. */
export const loadCheck = batchLoader(checkAll);
