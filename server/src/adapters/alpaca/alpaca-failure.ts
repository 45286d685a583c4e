import { z } from 'zod';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { AlpacaConnection } from '../../ports/alpaca-connection.ts';
import { quotable } from '../vendor/safe-text.ts';

const errorBody = z.object({ message: z.string(), code: z.unknown().optional() });

/** One call that failed. `status` is null when no whole reply came. */
export class AlpacaFailure extends UnavailableError {
  readonly status: number | null;
  /** Alpaca's own words, with no key in them. Null for any other page, such as a proxy's. */
  readonly said: string | null;
  /** The same call may well succeed in a moment. */
  readonly passing: boolean;

  constructor(message: string, facts: { status?: number; said?: string; passing?: boolean } = {}) {
    super(message);
    this.status = facts.status ?? null;
    this.said = facts.said ?? null;
    this.passing = facts.passing ?? false;
  }
}

export async function failureOfReply(
  response: Response,
  { keyId, secretKey }: AlpacaConnection,
): Promise<AlpacaFailure> {
  const { status } = response;
  const body = errorBody.safeParse(await response.json().catch(() => null)).data;
  const said = body && quotable(body.message, `${keyId} ${secretKey}`);
  const failure = (message: string) =>
    new AlpacaFailure(message, { status, said, passing: status === 429 || status >= 500 });

  // A 403 with a code is about the order, not the keys.
  if (status === 401 || (status === 403 && body && body.code === undefined && isAboutKeys(said))) {
    return failure(
      `Alpaca refused the keys (HTTP ${status}). Set ALPACA_API_KEY and ALPACA_SECRET_KEY to a paper account's present keys: a reset at Alpaca changes them.`,
    );
  }
  if (status === 429) return failure('Alpaca asked for fewer requests (HTTP 429). Wait a minute.');
  if (said) return failure(`Alpaca answered HTTP ${status}: ${said}.`);
  const advice = status < 500 ? ' Check ALPACA_BASE_URL and any proxy.' : '';
  return failure(`Alpaca answered HTTP ${status}.${advice}`);
}

function isAboutKeys(said = ''): boolean {
  return /forbidden|authori[sz]ed|key/i.test(said);
}
