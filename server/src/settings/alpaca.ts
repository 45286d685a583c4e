import { SetupError } from '../domain/failures/setup-error.ts';
import { isLoopback } from '../domain/network/loopback.ts';
import type { AlpacaConnection } from '../ports/alpaca-connection.ts';
import { FIELDS } from './fields.ts';
import type { Settings } from './settings.ts';

/** Why keys that were given cannot be used; null if none were given, or they can. */
export function alpacaProblemOf(settings: Settings): string | null {
  const { alpacaKeyId, alpacaSecretKey } = FIELDS;
  if (alpacaOf(settings)) return null;
  return settings.stateOf(alpacaKeyId).problem ?? settings.stateOf(alpacaSecretKey).problem;
}

/** Null without keys. Half a pair throws `SetupError`, so that it never silently means built-in. */
export function alpacaOf(settings: Settings): AlpacaConnection | null {
  const { alpacaKeyId, alpacaSecretKey, alpacaBaseUrl } = FIELDS;
  const keyId = settings.get(alpacaKeyId);
  const secretKey = settings.get(alpacaSecretKey);
  if (keyId === null && secretKey === null) return null;
  if (keyId === null || secretKey === null) {
    const [missing, given] =
      keyId === null ? [alpacaKeyId, alpacaSecretKey] : [alpacaSecretKey, alpacaKeyId];
    throw new SetupError(
      `Alpaca needs ${missing.name} too. Set it, or unset ${given.name} to use the built-in broker.`,
    );
  }
  const baseUrl = settings.get(alpacaBaseUrl);
  return { keyId, secretKey, baseUrl, loopback: isLoopback(new URL(baseUrl).hostname) };
}
