import type { Transaction } from '../../db/database.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import {
  checkPersona,
  PERSONA_LIMITS,
  type TypedPersona,
} from '../../domain/drafts/persona-checks.ts';
import { findPersona, isActive, type Persona } from '../../domain/drafts/personas.ts';
import { InvalidInputError, NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { announceNewsroom } from '../newsroom/announce.ts';
import { personaFrom, readPersonas } from './read-personas.ts';
import { relabelDrafts } from './relabel-drafts.ts';

function changing(
  prisma: PrismaClient,
  change: (transaction: Transaction, personas: Persona[]) => Promise<Persona>,
): Promise<Persona> {
  return underLock(prisma, 'personas', async (transaction) => {
    const persona = await change(transaction, await readPersonas(transaction));
    await announceNewsroom(transaction);
    return persona;
  });
}

function requireOwn(typed: string, personas: readonly Persona[]): Persona {
  const persona = findPersona(typed.trim().toLowerCase(), personas);
  if (!persona) throw new NotFoundError('There is no such persona.');
  if (!persona.own) throw new RefusedError(`${persona.name} is built in, and cannot be changed.`);
  return persona;
}

function requireFreeName(name: string, others: readonly Persona[]): void {
  const twin = others.find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (!twin) return;
  const kind = isActive(twin) ? 'a' : 'an archived';
  throw new InvalidInputError(`There is already ${kind} persona named ${twin.name}.`);
}

function requireRoom(personas: readonly Persona[]): void {
  if (personas.filter((each) => each.own && isActive(each)).length < PERSONA_LIMITS.active) return;
  throw new RefusedError(
    `At most ${PERSONA_LIMITS.active} personas of your own can be in use. Archive one first.`,
  );
}

/** The prefix keeps it apart from any built-in key, present or future. */
function keyFor(name: string, personas: readonly Persona[]): string {
  const words = name
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/gu);
  const stem = `own-${words?.join('-').slice(0, PERSONA_LIMITS.name) ?? 'voice'}`;
  let key = stem;
  for (let count = 2; findPersona(key, personas); count++) key = `${stem}-${count}`;
  return key;
}

export async function createPersona(prisma: PrismaClient, typed: TypedPersona): Promise<Persona> {
  const terms = checkPersona(typed);
  return changing(prisma, async (transaction, personas) => {
    requireFreeName(terms.name, personas);
    requireRoom(personas);
    if (personas.filter(({ own }) => own).length >= PERSONA_LIMITS.all) {
      throw new RefusedError(
        `At most ${PERSONA_LIMITS.all} personas can be kept. Restore an archived one and edit it.`,
      );
    }
    const data = { ...terms, key: keyFor(terms.name, personas) };
    return personaFrom(await transaction.persona.create({ data }));
  });
}

type Changes = { [Field in keyof TypedPersona]?: TypedPersona[Field] | null | undefined };

/** What is left out stays. Null does too, but for the person imitated, where it means nobody. */
export function updatePersona(
  prisma: PrismaClient,
  { key: typedKey, ...changes }: Changes & { key: string },
  actorId: string,
): Promise<Persona> {
  return changing(prisma, async (transaction, personas) => {
    const before = requireOwn(typedKey, personas);
    const { key } = before;
    const { parodyOf = before.parodyOf } = changes;
    const terms = checkPersona({
      name: changes.name ?? before.name,
      voice: changes.voice ?? before.voice,
      parodyOf,
      riseLines: changes.riseLines ?? before.own?.lines.rise,
      fallLines: changes.fallLines ?? before.own?.lines.fall,
    });
    requireFreeName(
      terms.name,
      personas.filter((other) => other !== before),
    );
    const after = personaFrom(await transaction.persona.update({ where: { key }, data: terms }));
    if (after.parodyOf !== before.parodyOf)
      await relabelDrafts(transaction, before, after, actorId);
    return after;
  });
}

export function setArchived(
  prisma: PrismaClient,
  typedKey: string,
  archived: boolean,
): Promise<Persona> {
  return changing(prisma, async (transaction, personas) => {
    const persona = requireOwn(typedKey, personas);
    if (isActive(persona) !== archived) return persona;
    if (!archived) requireRoom(personas);
    const data = { archivedAt: archived ? new Date() : null };
    return personaFrom(await transaction.persona.update({ where: { key: persona.key }, data }));
  });
}
