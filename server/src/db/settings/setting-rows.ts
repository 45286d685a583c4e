import type { Transaction } from '../database.ts';
import { appendEvent } from '../events/append-event.ts';
import type { Setting } from '../generated/prisma/client.ts';

/** It says only "look again". */
export const SETTINGS_CHANNEL = 'candor_settings';

export function readSettingRows(client: Transaction): Promise<Setting[]> {
  return client.setting.findMany({ orderBy: { name: 'asc' } });
}

/** Puts `rows` in the place of those named, and tells every process and every screen. */
export async function replaceSettingRows(
  transaction: Transaction,
  names: string[],
  rows: Setting[],
): Promise<void> {
  await transaction.setting.deleteMany({ where: { name: { in: names } } });
  await transaction.setting.createMany({ data: rows });
  await announceSettings(transaction);
}

export async function announceSettings(transaction: Transaction): Promise<void> {
  await transaction.$executeRaw`SELECT pg_notify(${SETTINGS_CHANNEL}, '')`;
  const event = { subjectId: 'settings', ownerId: null, symbols: [] };
  await appendEvent(transaction, { ...event, topic: 'SETTINGS' });
}
