import type { Desk } from '../services/desk.ts';
import { dataDirOf } from '../settings/data-dir.ts';
import { FIELDS } from '../settings/fields.ts';
import { engineOf } from '../settings/model-endpoints.ts';

/** What a server or a worker says of itself once it is ready. */
export function deskLines({ marketSourceName, settings }: Desk): string[] {
  const embedded = settings.get(FIELDS.databaseUrl) === null;
  return [
    `  Database          ${embedded ? `embedded, in ${dataDirOf(settings)}` : 'Postgres'}`,
    `  Market data       ${marketSourceName ?? 'the demo market only'}`,
    `  Engine            ${engineOf(settings) === 'RULES' ? 'RULES (no model is set)' : 'a model'}`,
  ];
}
