import type { Transaction } from '../../db/database.ts';
import type { Draft } from '../../db/generated/prisma/client.ts';
import { readStoredMove } from '../../db/moves/move-rows.ts';
import type { CheckTerms } from '../../domain/drafts/obstacles.ts';
import { findPersona, type Persona } from '../../domain/drafts/personas.ts';
import { NotFoundError } from '../../domain/failures/refusals.ts';
import { factOfAdded } from '../../domain/figures/added-facts.ts';
import type { PostGrounds } from '../../domain/figures/posts/post-figures.ts';
import { postFactsOf, type StoredMove } from '../../domain/moves/stored-move.ts';
import { readPersonas } from '../personas/read-personas.ts';

export type Grounds = StoredMove & PostGrounds & { addedFacts: string[] };

/** A move as it stands, with all that its posts may state. Prisma folds the calls of one tick. */
export async function readGrounds(prisma: Transaction, moveId: string): Promise<Grounds> {
  const stored = await readStoredMove(prisma, moveId);
  if (!stored) throw new NotFoundError('There is no such move.');
  const rows = await prisma.move
    .findUnique({ where: { id: moveId } })
    .addedFacts({ where: { withdrawnAt: null }, orderBy: { id: 'asc' } });
  const added = (rows ?? []).map((row) =>
    factOfAdded({ ...row, addedAt: row.createdAt.getTime() }),
  );
  const addedFacts = added.flatMap(({ text }) => text ?? []);
  return { ...stored, addedFacts, facts: [...postFactsOf(stored), ...added] };
}

type Voiced = Pick<Draft, 'moveId' | 'platform' | 'personaKey'>;

/** A persona is archived and never deleted, so every draft has its own. */
function personaOf({ personaKey }: Voiced, personas: readonly Persona[]): Persona {
  const persona = findPersona(personaKey, personas);
  if (!persona) throw new Error(`A draft has the unknown persona ${personaKey}`);
  return persona;
}

export async function readPersona(prisma: Transaction, draft: Voiced): Promise<Persona> {
  return personaOf(draft, await readPersonas(prisma));
}

export function termsOf(
  draft: Voiced,
  grounds: Grounds,
  personas: readonly Persona[],
): Grounds & CheckTerms {
  return { ...grounds, platform: draft.platform, persona: personaOf(draft, personas) };
}

export async function readTerms(prisma: Transaction, draft: Voiced): Promise<Grounds & CheckTerms> {
  return termsOf(draft, await readGrounds(prisma, draft.moveId), await readPersonas(prisma));
}
