import { SetupError } from '../domain/failures/setup-error.ts';
import { isLoopback } from '../domain/network/loopback.ts';
import type { Field } from './field.ts';
import { FIELDS } from './fields.ts';
import type { Settings } from './settings.ts';

/** Throws `SetupError` if `OFFLINE` rules out the address, which `field` gave. */
export function checkOffline(settings: Settings, address: string, field: Field<string>): void {
  if (!settings.get(FIELDS.offline) || isLoopback(new URL(address).hostname)) return;
  throw new SetupError(
    `OFFLINE is true, but ${field.name} is not a loopback address. Unset one of them.`,
  );
}
