import type { Desk } from '../services/desk.ts';
import { engineOf } from '../settings/model-endpoints.ts';

/** What a server or a worker says of itself once it is ready. */
export function deskLines({ marketSourceName, settings }: Desk): string[] {
  return [
    `  Market data       ${marketSourceName ?? 'the demo market only'}`,
    `  Engine            ${engineOf(settings) === 'RULES' ? 'RULES (no model is set)' : 'a model'}`,
  ];
}
