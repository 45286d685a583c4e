import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { z } from 'zod';
import { listenOnLoopback } from './loopback-port.ts';
import {
  chartBody,
  quoteEntry,
  screenerBody,
  searchBody,
  summaryModules,
  type YahooListing,
} from './yahoo-bodies.ts';

export type { YahooListing };

const PATHS = {
  cookie: '/quote/',
  crumb: '/v1/test/getcrumb',
  chart: '/v8/finance/chart/',
  search: '/v1/finance/search',
  quote: '/v7/finance/quote',
  quoteSummary: '/v10/finance/quoteSummary/',
  screener: '/v1/finance/screener/predefined/saved',
};
export type YahooEndpoint = keyof typeof PATHS;

/** An object is sent as JSON. */
interface YahooReply {
  status: number;
  body: string | object;
}

/** A status with the body that Yahoo gives it, a reply of one's own, no answer, or a cut line. */
export type YahooOverride = number | YahooReply | 'hang' | 'drop';

export interface YahooServer {
  /** For `createYahooSource({ baseUrl })`. */
  url: string;
  /** By symbol. A test may change it at any time. */
  listings: Map<string, YahooListing>;
  /** The addresses asked for so far, at one endpoint or at all. */
  requests(endpoint?: YahooEndpoint): URL[];
  /** Until `restore`, the endpoint answers this way. */
  override(endpoint: YahooEndpoint | 'all', answer: YahooOverride): void;
  restore(): void;
  /** The crumb handed out so far is refused from now on. */
  expireCrumb(): void;
  close(): Promise<void>;
}

const COOKIE = 'A3=test-session';
const endpoints = z.enum([
  'cookie',
  'crumb',
  'chart',
  'search',
  'quote',
  'quoteSummary',
  'screener',
]);

function failure(status: number, envelope: string, code: string, description: string): YahooReply {
  return { status, body: { [envelope]: { result: null, error: { code, description } } } };
}

const found = (envelope: string, result: object[]): YahooReply => ({
  status: 200,
  body: { [envelope]: { result, error: null } },
});

const INVALID_CRUMB = failure(401, 'finance', 'Unauthorized', 'Invalid Crumb');

function replyWithStatus(status: number): YahooReply {
  if (status === 401) return INVALID_CRUMB;
  return { status, body: status === 429 ? 'Too Many Requests' : '<html>Will be right back</html>' };
}

/** Yahoo Finance on loopback: its endpoints, its crumb handshake and its ways of failing. */
export async function startYahooServer(initial: YahooListing[] = []): Promise<YahooServer> {
  const listings = new Map(initial.map((listing) => [listing.symbol, listing]));
  const overrides = new Map<YahooEndpoint | 'all', YahooOverride>();
  const asked: URL[] = [];
  let crumbNumber = 1;
  const crumb = () => `secret-crumb-${crumbNumber}`;
  const listingAt = (url: URL) =>
    listings.get(decodeURIComponent(url.pathname.split('/').at(-1) ?? ''));

  const answers: Record<YahooEndpoint, (url: URL) => YahooReply> = {
    cookie: () => ({ status: 200, body: '<html></html>' }),
    crumb: () => ({ status: 200, body: crumb() }),
    chart(url) {
      const listing = listingAt(url);
      if (listing) return found('chart', [chartBody(listing, url.searchParams)]);
      return failure(404, 'chart', 'Not Found', 'No data found, symbol may be delisted');
    },
    search: (url) => ({ status: 200, body: searchBody([...listings.values()], url.searchParams) }),
    quote(url) {
      const symbols = url.searchParams.get('symbols')?.split(',') ?? [];
      return found(
        'quoteResponse',
        symbols.flatMap((one) => listings.get(one) ?? []).map(quoteEntry),
      );
    },
    screener: (url) => found('finance', [screenerBody([...listings.values()], url.searchParams)]),
    quoteSummary(url) {
      const listing = listingAt(url);
      const wanted = url.searchParams.get('modules') ?? '';
      const modules = Object.entries(listing ? summaryModules(listing) : {}).filter(([name]) =>
        wanted.split(',').includes(name),
      );
      if (modules.length > 0) return found('quoteSummary', [Object.fromEntries(modules)]);
      const description = `No fundamentals data found for any of the summaryTypes=${wanted}`;
      return failure(404, 'quoteSummary', 'Not Found', description);
    },
  };

  function answer(request: IncomingMessage, url: URL): YahooOverride {
    const endpoint = endpoints.options.find((name) => url.pathname.startsWith(PATHS[name]));
    if (!endpoint) return 404;
    const hasCookie = request.headers.cookie?.includes(COOKIE) ?? false;
    const hasCrumb = hasCookie && url.searchParams.get('crumb') === crumb();
    if (endpoint === 'crumb' && !hasCookie) return 401;
    if (/^quote|^screener/.test(endpoint) && !hasCrumb) return 401;
    return overrides.get(endpoint) ?? overrides.get('all') ?? answers[endpoint](url);
  }

  const server = createServer((request, response) => {
    const url = new URL(request.url ?? '/', 'http://127.0.0.1');
    asked.push(url);
    const chosen = answer(request, url);
    if (chosen === 'hang') return;
    if (chosen === 'drop') return void request.socket.destroy();
    const { status, body } = typeof chosen === 'number' ? replyWithStatus(chosen) : chosen;
    if (url.pathname.startsWith(PATHS.cookie)) {
      response.setHeader('set-cookie', `${COOKIE}; Domain=.yahoo.com; Path=/; Max-Age=3600`);
    }
    response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  const port = await listenOnLoopback(server);

  return {
    url: `http://127.0.0.1:${port}`,
    listings,
    requests: (endpoint) =>
      asked.filter((url) => !endpoint || url.pathname.startsWith(PATHS[endpoint])),
    override: (endpoint, chosen) => void overrides.set(endpoint, chosen),
    restore: () => overrides.clear(),
    expireCrumb() {
      crumbNumber += 1;
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
