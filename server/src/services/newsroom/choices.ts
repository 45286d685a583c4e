import type { Transaction } from '../../db/database.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import { NEWSROOM_ID, readNewsroom } from '../../db/newsroom/newsroom-row.ts';
import { choosePersonas, isActive } from '../../domain/drafts/personas.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Newsroom } from '../../domain/newsroom/newsroom.ts';
import { readPersonas } from '../personas/read-personas.ts';
import { announceNewsroom } from './announce.ts';

/** Prices are cached for minutes, so a shorter interval would see nothing new. */
export const INTERVAL_MINUTES = { least: 5, most: 24 * 60 };
export const DAILY_MOVE_LIMIT = { least: 0, most: 100 };

export type NewsroomChanges = { [Key in keyof Newsroom]?: Newsroom[Key] | null | undefined };

/** A persona that has been archived since drops out of the choice. */
export async function readChoices(prisma: Transaction): Promise<Newsroom> {
  const choices = await readNewsroom(prisma);
  const active = new Set((await readPersonas(prisma)).filter(isActive).map(({ key }) => key));
  return { ...choices, personaKeys: choices.personaKeys.filter((key) => active.has(key)) };
}

/** The keys of the personas that a request names or, if it names none, the manager's choice. */
export async function personaKeysFor(
  prisma: Transaction,
  typed: readonly string[] | null | undefined,
): Promise<string[]> {
  return typed
    ? choosePersonas(typed, await readPersonas(prisma)).map(({ key }) => key)
    : (await readChoices(prisma)).personaKeys;
}

function within(value: number, { least, most }: typeof INTERVAL_MINUTES, what: string): number {
  if (value >= least && value <= most) return value;
  throw new InvalidInputError(`${what} must be from ${least} to ${most}, not ${value}.`);
}

/** What is left out stays. Null does too, but for the strength, where it means any. */
export function updateChoices(prisma: PrismaClient, changes: NewsroomChanges): Promise<Newsroom> {
  return underLock(prisma, 'newsroom choices', async (transaction) => {
    const before = await readNewsroom(transaction);
    const { leastStrength = before.leastStrength } = changes;
    const choices: Newsroom = {
      scheduled: changes.scheduled ?? before.scheduled,
      intervalMinutes: within(
        changes.intervalMinutes ?? before.intervalMinutes,
        INTERVAL_MINUTES,
        'The minutes between scans',
      ),
      leastStrength,
      dailyMoveLimit: within(
        changes.dailyMoveLimit ?? before.dailyMoveLimit,
        DAILY_MOVE_LIMIT,
        'The daily limit',
      ),
      personaKeys: await personaKeysFor(transaction, changes.personaKeys),
    };
    await transaction.newsroom.upsert({
      where: { id: NEWSROOM_ID },
      create: { id: NEWSROOM_ID, ...choices },
      update: choices,
    });
    await announceNewsroom(transaction);
    return choices;
  });
}
