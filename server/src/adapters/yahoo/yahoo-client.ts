import type { z } from 'zod';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { REST_MS } from '../../domain/market/rate-limit.ts';
import {
  HandshakeError,
  NothingFoundError,
  UnauthorizedError,
  unavailable,
  yahooFetch,
} from './yahoo-fetch.ts';

const ignore = () => {};

/** Loaded at first use: the library is large, and many starts never need it. */
async function openLibrary(baseUrl: string | null) {
  const [{ default: YahooFinance }, { ExtendedCookieJar }] = await Promise.all([
    import('yahoo-finance2'),
    import('yahoo-finance2/lib/cookieJar'),
  ]);
  return new YahooFinance({
    fetch: yahooFetch(baseUrl),
    // The default jar is shared by every instance, and keeps a rejected crumb for good.
    cookieJar: new ExtendedCookieJar(),
    // The check would contact the npm registry.
    versionCheck: false,
    suppressNotices: ['yahooSurvey'],
    validation: { logErrors: false, logOptionsErrors: false },
    // It warns about Node 20, on which it works, and its debug lines hold the crumb.
    logger: { info: ignore, warn: ignore, error: ignore, debug: ignore, dir: ignore },
  });
}

type Library = Awaited<ReturnType<typeof openLibrary>>;

/** The library's own schemas reject real replies, so each caller checks the fields that it uses. */
type CallOptions = { validateResult: false; fetchOptions: { signal: AbortSignal } };

type Call = <Reply>(
  schema: z.ZodType<Reply>,
  signal: AbortSignal,
  ask: (library: Library, options: CallOptions) => Promise<unknown>,
) => Promise<Reply>;

export interface YahooClient {
  /** For charts and searches. */
  open: Call;
  /** For quotes and summaries, which need the cookie and crumb. */
  withCrumb: Call;
}

export function nullIfNothingFound(error: unknown): null {
  if (error instanceof NothingFoundError) return null;
  throw error;
}

export function createYahooClient(baseUrl: string | null): YahooClient {
  let library: Promise<Library> | undefined;
  let refusal: { error: HandshakeError; until: number } | undefined;

  const open: Call = async (schema, signal, ask) => {
    const yahoo = await (library ??= openLibrary(baseUrl));
    try {
      return schema.parse(await ask(yahoo, { validateResult: false, fetchOptions: { signal } }));
    } catch (error) {
      if (error instanceof UnavailableError) throw error;
      // The library's messages quote whole replies and addresses, so none is passed on.
      throw new UnavailableError(unavailable('its reply could not be read'));
    }
  };

  const withCrumb: Call = async (schema, signal, ask) => {
    if (refusal && Date.now() < refusal.until) throw refusal.error;
    const used = (library ??= openLibrary(baseUrl));
    try {
      return await open(schema, signal, ask).catch((error: unknown) => {
        if (!(error instanceof UnauthorizedError)) throw error;
        // The crumb has lapsed. Calls that meet this together share one new handshake.
        if (library === used) library = undefined;
        return open(schema, signal, ask);
      });
    } catch (error) {
      if (error instanceof HandshakeError) refusal = { error, until: Date.now() + REST_MS };
      throw error;
    }
  };

  return { open, withCrumb };
}
