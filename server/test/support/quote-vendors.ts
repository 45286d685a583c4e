import type { Candle } from '../../src/domain/market/candles.ts';
import type { Day } from '../../src/domain/time/day.ts';
import type { Instant } from '../../src/domain/time/instant.ts';
import { startVendorServer, type VendorReply, type VendorRequest } from './vendor-server.ts';

export const FINNHUB_PATHS = {
  quote: '/api/v1/quote',
  metric: '/api/v1/stock/metric',
  candle: '/api/v1/crypto/candle',
};

/** Each table is by Finnhub's spelling of the symbol. */
export interface FinnhubData {
  keys: string[];
  /** Without it, candles get a 403. */
  premium?: boolean;
  quotes?: Record<string, { price: number; previousClose: number; at: Instant }>;
  metrics?: Record<string, Record<string, number | null>>;
  candles?: Record<string, Candle[]>;
}

const NO_ACCESS = { status: 403, body: { error: "You don't have access to this resource." } };
const symbolOf = ({ url }: VendorRequest) => url.searchParams.get('symbol') ?? '';

/** Finnhub on loopback. A test may change `data` at any time. */
export function startFinnhubServer(data: FinnhubData) {
  return startVendorServer(
    {
      [FINNHUB_PATHS.quote](request) {
        const quote = data.quotes?.[symbolOf(request)];
        if (!quote) return { body: { c: 0, d: null, dp: null, h: 0, l: 0, o: 0, pc: 0, t: 0 } };
        const { price: c, previousClose: pc, at } = quote;
        const [h, l] = [Math.max(c, pc) + 1, Math.min(c, pc) - 1];
        const t = Math.floor(at / 1000);
        return { body: { c, d: c - pc, dp: (c / pc - 1) * 100, h, l, o: pc, pc, t } };
      },
      [FINNHUB_PATHS.metric](request) {
        const symbol = symbolOf(request);
        const metric = data.metrics?.[symbol] ?? {};
        return { body: { metric, metricType: 'all', series: {}, symbol } };
      },
      [FINNHUB_PATHS.candle](request) {
        if (!data.premium) return NO_ACCESS;
        const bound = (name: string) => Number(request.url.searchParams.get(name)) * 1000;
        const rows = (data.candles?.[symbolOf(request)] ?? []).filter(
          ({ at }) => at >= bound('from') && at <= bound('to'),
        );
        if (rows.length === 0) return { body: { s: 'no_data' } };
        const [o, h, l, c, v] = (['open', 'high', 'low', 'close', 'volume'] as const).map((field) =>
          rows.map((row) => row[field]),
        );
        return { body: { s: 'ok', t: rows.map(({ at }) => at / 1000), o, h, l, c, v } };
      },
    },
    ({ headers, url }) => {
      const key = String(headers['x-finnhub-token'] ?? url.searchParams.get('token'));
      return data.keys.includes(key) ? null : { status: 401, body: { error: `Bad key ${key}` } };
    },
  );
}

export interface AlphaVantageData {
  keys: string[];
  quotes?: Record<string, { price: number; previousClose: number; day: Day }>;
}

/** Its failures, each of which comes with status 200. */
export const ALPHA_VANTAGE_SAYS = {
  burst: (): VendorReply => ({
    body: {
      Information:
        'Please consider spreading out your free API requests more sparingly (1 request per second). A premium plan lifts the limit of 25 requests per day.',
    },
  }),
  dayUsed: ({ url }: VendorRequest): VendorReply => ({
    body: {
      Information: `We have detected your API key as ${url.searchParams.get('apikey')} and our standard API rate limit is 25 requests per day. See the premium plans.`,
    },
  }),
  throttled: (): VendorReply => ({
    body: { Note: 'Our standard API call frequency is 5 calls per minute and 500 calls per day.' },
  }),
  premium: (): VendorReply => ({ body: { Information: 'This is a premium endpoint.' } }),
  badCall: (): VendorReply => ({ body: { 'Error Message': 'Invalid API call.' } }),
  badKey: (): VendorReply => ({
    body: { 'Error Message': 'the parameter apikey is invalid or missing.' },
  }),
};

export function startAlphaVantageServer(data: AlphaVantageData) {
  return startVendorServer(
    {
      '/query'(request) {
        if (request.url.searchParams.get('function') !== 'GLOBAL_QUOTE') {
          return ALPHA_VANTAGE_SAYS.badCall();
        }
        const quote = data.quotes?.[symbolOf(request)];
        if (!quote) return { body: { 'Global Quote': {} } };
        const { price, previousClose, day } = quote;
        const fields = {
          '01. symbol': symbolOf(request),
          '02. open': previousClose.toFixed(4),
          '03. high': (Math.max(price, previousClose) + 1).toFixed(4),
          '04. low': (Math.min(price, previousClose) - 1).toFixed(4),
          '05. price': price.toFixed(4),
          '06. volume': '2500000',
          '07. latest trading day': day,
          '08. previous close': previousClose.toFixed(4),
          '09. change': (price - previousClose).toFixed(4),
          '10. change percent': `${((price / previousClose - 1) * 100).toFixed(4)}%`,
        };
        return { body: { 'Global Quote': fields } };
      },
    },
    ({ url }) =>
      data.keys.includes(url.searchParams.get('apikey') ?? '') ? null : ALPHA_VANTAGE_SAYS.badKey(),
  );
}
