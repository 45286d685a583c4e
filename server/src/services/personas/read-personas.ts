import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { Persona as PersonaRow } from '../../db/generated/prisma/client.ts';
import { ownPersona } from '../../domain/drafts/own-persona.ts';
import { PERSONAS, type Persona } from '../../domain/drafts/personas.ts';

const lineList = z.array(z.string()).default([]);
const storedLines = z.object({ rise: lineList, fall: lineList });

export function personaFrom(row: PersonaRow): Persona {
  const lines = storedLines.parse(row.lines);
  return ownPersona(row.key, { ...row, lines }, row.archivedAt !== null);
}

/** The built-in ones, then the manager's own by age. The archived are among them, for their drafts. */
export async function readPersonas(prisma: Transaction): Promise<Persona[]> {
  const rows = await prisma.persona.findMany({ orderBy: [{ createdAt: 'asc' }, { key: 'asc' }] });
  return [...PERSONAS, ...rows.map(personaFrom)];
}
