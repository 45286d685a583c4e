import { writeDrafts } from '../../agents/drafts/write-drafts.ts';
import { readStoredMove } from '../../db/moves/move-rows.ts';
import type { DraftText } from '../../domain/drafts/draft.ts';
import { checkPost, type PostCheck } from '../../domain/drafts/obstacles.ts';
import { ownPersona } from '../../domain/drafts/own-persona.ts';
import { checkPersona, type TypedPersona } from '../../domain/drafts/persona-checks.ts';
import { findPersona, type Persona } from '../../domain/drafts/personas.ts';
import {
  InvalidInputError,
  NotFoundError,
  UnavailableError,
} from '../../domain/failures/refusals.ts';
import { postFactsOf } from '../../domain/moves/stored-move.ts';
import type { Engine } from '../../domain/runs/run.ts';
import { answering } from '../chat/answering.ts';
import type { Desk } from '../desk.ts';
import { knownMoves } from '../moves/known-moves.ts';
import { readPersonas } from './read-personas.ts';

type Needs = Parameters<typeof answering>[0] & Pick<Desk, 'clock' | 'practice'>;

export interface PreviewRequest {
  key?: string | null | undefined;
  persona?: TypedPersona | null | undefined;
  /** Null for the latest. */
  moveId: string | null;
}

export interface PersonaPreview {
  moveId: string;
  parodyOf: string | null;
  engine: Engine;
  posts: (DraftText & PostCheck)[];
}

async function personaOf({ prisma }: Needs, { key, persona }: PreviewRequest): Promise<Persona> {
  if (persona && !key) return ownPersona('preview', checkPersona(persona));
  if (persona || !key) throw new InvalidInputError('Give either a key or a persona, and not both.');
  const saved = findPersona(key.trim().toLowerCase(), await readPersonas(prisma));
  if (!saved) throw new NotFoundError('There is no such persona.');
  return saved;
}

async function storyOf(needs: Needs, moveId: string | null) {
  const row = await needs.prisma.move.findFirst({
    where: { ...knownMoves(needs), id: moveId ?? undefined, isAnomaly: true, cause: { not: null } },
    orderBy: { id: 'desc' },
    select: { id: true },
  });
  const stored = row && (await readStoredMove(needs.prisma, row.id));
  if (stored?.attribution)
    return { ...stored, attribution: stored.attribution, facts: postFactsOf(stored) };
  throw new NotFoundError(
    moveId === null
      ? 'There is no move to preview on yet. Explain one, or run a scan.'
      : 'There is no such move, or it is not an unusual one whose cause has been sought.',
  );
}

/** Writes as a run would, and keeps none of it. A model's calls are counted as spending. */
export async function previewPersona(
  needs: Needs,
  ownerId: string,
  request: PreviewRequest,
): Promise<PersonaPreview> {
  const persona = await personaOf(needs, request);
  const story = await storyOf(needs, request.moveId);
  const { symbol } = story.move.instrument;
  const { reply, engine } = await answering(
    needs,
    { ownerId, runId: null, symbol, channel: null, node: 'persona_preview' },
    (context) => writeDrafts({ ...story, personas: [persona] }, context),
  );
  if (reply.failure) throw new UnavailableError(reply.failure);
  const posts = reply.drafts.map((draft) => ({
    ...draft,
    ...checkPost(draft.content, { ...story, persona, platform: draft.platform }),
  }));
  return { moveId: story.id, parodyOf: persona.parodyOf, engine, posts };
}
