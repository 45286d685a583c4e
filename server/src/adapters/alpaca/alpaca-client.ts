import pRetry from 'p-retry';
import type { z } from 'zod';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { AlpacaConnection } from '../../ports/alpaca-connection.ts';
import { AlpacaFailure, failureOfReply } from './alpaca-failure.ts';

const RETRIES = 2;
const BACKOFF_MS = 250;

export interface AlpacaOptions {
  offline: boolean;
  /** The deadline of one request; 0 for none. */
  timeoutMs: number;
  fetch?: typeof fetch;
  /** The wait before the first retry; the second waits twice as long. */
  backoffMs?: number;
}

/** Loaded at first use: most starts never need it. */
async function openLibrary(connection: AlpacaConnection, options: AlpacaOptions) {
  const { trading, ApiError, FetchError } = await import('@alpacahq/alpaca-trade-api/rest');
  // Unlike the SDK's `Alpaca` class, this reads no environment variable and retries nothing.
  const configuration = new trading.Configuration({
    basePath: connection.baseUrl,
    keyId: connection.keyId,
    secret: connection.secretKey,
    fetchApi: options.fetch,
    timeoutMs: options.timeoutMs,
    redirect: 'manual',
  });

  /** The SDK's errors quote whole replies, so none is passed on. */
  async function failureOf(error: unknown): Promise<AlpacaFailure> {
    if (error instanceof ApiError) return failureOfReply(error.response, connection);
    if (error instanceof FetchError && error.cause.name === 'TimeoutError') {
      return new AlpacaFailure(`Alpaca gave no answer in ${options.timeoutMs / SECOND_MS} s.`);
    }
    const cut = error instanceof TypeError && error.message === 'terminated';
    if (error instanceof FetchError || cut) {
      return new AlpacaFailure('The connection to Alpaca failed.', { passing: true });
    }
    return new AlpacaFailure("Alpaca's reply could not be read.");
  }

  return {
    failureOf,
    apis: {
      accounts: new trading.AccountsApi(configuration),
      positions: new trading.PositionsApi(configuration),
      orders: new trading.OrdersApi(configuration),
    },
  };
}

type Library = Awaited<ReturnType<typeof openLibrary>>;

/** Throws only `AlpacaFailure`. */
type Call = <Reply>(
  schema: z.ZodType<Reply>,
  ask: (apis: Library['apis']) => Promise<unknown>,
) => Promise<Reply>;

export interface AlpacaClient {
  /** Why nothing may be sent; null when it may. */
  barred: string | null;
  once: Call;
  /** Only for a call that is harmless to repeat. */
  retrying: Call;
}

export function createAlpacaClient(
  connection: AlpacaConnection,
  options: AlpacaOptions,
): AlpacaClient {
  let library: Promise<Library> | undefined;
  const barred =
    options.offline && !connection.loopback
      ? 'Alpaca is not contacted while OFFLINE is true. Unset OFFLINE, or unset the ALPACA_ keys to use the built-in broker.'
      : null;

  const once: Call = async (schema, ask) => {
    if (barred) throw new AlpacaFailure(barred);
    const { apis, failureOf } = await (library ??= openLibrary(connection, options));
    try {
      return schema.parse(await ask(apis));
    } catch (error) {
      throw await failureOf(error);
    }
  };

  const retrying: Call = (schema, ask) =>
    pRetry(() => once(schema, ask), {
      retries: RETRIES,
      minTimeout: options.backoffMs ?? BACKOFF_MS,
      shouldRetry: ({ error }) => error instanceof AlpacaFailure && error.passing,
    });

  return { barred, once, retrying };
}
