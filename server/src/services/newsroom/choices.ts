import type { Transaction } from '../../db/database.ts';
import { NEWSROOM_ID, readNewsroom } from '../../db/newsroom/newsroom-row.ts';
import { choosePersonas, isActive } from '../../domain/drafts/personas.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import {
  INTERVAL_MINUTES,
  type Newsroom,
  type ScanSchedule,
} from '../../domain/newsroom/newsroom.ts';
import { FIELDS } from '../../settings/fields.ts';
import { scanScheduleOf } from '../../settings/scan-schedule.ts';
import type { Desk } from '../desk.ts';
import { readPersonas } from '../personas/read-personas.ts';
import { saveSettings, type SaveNeeds } from '../settings/change-settings.ts';
import { announceNewsroom } from './announce.ts';

export const DAILY_MOVE_LIMIT = { least: 0, most: 100 };

export type Choices = Newsroom & ScanSchedule;
export type NewsroomChanges = { [Key in keyof Choices]?: Choices[Key] | null | undefined };

type Needs = SaveNeeds & Pick<Desk, 'settings'>;

/** A persona that has been archived since drops out of the choice. */
async function readStanding(prisma: Transaction): Promise<Newsroom> {
  const choices = await readNewsroom(prisma);
  const active = new Set((await readPersonas(prisma)).filter(isActive).map(({ key }) => key));
  return { ...choices, personaKeys: choices.personaKeys.filter((key) => active.has(key)) };
}

export async function readChoices({ prisma, settings, savedSettings }: Needs): Promise<Choices> {
  await savedSettings.refresh();
  return { ...(await readStanding(prisma)), ...scanScheduleOf(settings) };
}

/** The keys of the personas that a request names or, if it names none, the manager's choice. */
export async function personaKeysFor(
  prisma: Transaction,
  typed: readonly string[] | null | undefined,
): Promise<string[]> {
  return typed
    ? choosePersonas(typed, await readPersonas(prisma)).map(({ key }) => key)
    : (await readStanding(prisma)).personaKeys;
}

function within(value: number, { least, most }: typeof INTERVAL_MINUTES, what: string): number {
  if (value >= least && value <= most) return value;
  throw new InvalidInputError(`${what} must be from ${least} to ${most}, not ${value}.`);
}

function scheduleChanges({ scheduled = null, intervalMinutes = null }: NewsroomChanges) {
  if (intervalMinutes !== null)
    within(intervalMinutes, INTERVAL_MINUTES, 'The minutes between scans');
  return [
    { name: FIELDS.scanScheduled.name, value: scheduled?.toString() },
    { name: FIELDS.scanIntervalMinutes.name, value: intervalMinutes?.toString() },
  ].filter(({ value }) => value !== undefined);
}

/** What is left out stays. Null does too, but for the strength, where it means any. */
export async function updateChoices(needs: Needs, changes: NewsroomChanges): Promise<Choices> {
  const saved = await saveSettings(needs, scheduleChanges(changes), async (transaction) => {
    const before = await readNewsroom(transaction);
    const { leastStrength = before.leastStrength } = changes;
    const choices: Newsroom = {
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
  return { ...saved, ...scanScheduleOf(needs.settings) };
}
