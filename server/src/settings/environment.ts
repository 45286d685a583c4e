import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Environment } from './settings.ts';

/** The process's variables, over those of a `.env` file in the working folder. */
export function readEnvironment(): Environment {
  const file = existsSync('.env') ? parseEnv(new TextDecoder().decode(readFileSync('.env'))) : {};
  return { ...file, ...process.env };
}

function unset(names: RegExp): void {
  for (const name of Object.keys(process.env)) if (names.test(name)) delete process.env[name];
}

/** LangChain sends every graph's inputs to a hosted service when it finds one of these set. */
export const disableLibraryTracing = () => unset(/^LANG(CHAIN|SMITH)_/);

/** On Linux a keychain belongs to a desktop session, which a service or a container lacks. */
export function mayHaveKeychain(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DBUS_SESSION_BUS_ADDRESS);
}

/** better-auth lets these overrule its option that turns telemetry off. */
export const disableAuthTelemetry = () => unset(/^BETTER_AUTH_TELEMETRY/);
