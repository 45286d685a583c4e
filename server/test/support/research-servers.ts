import { z } from 'zod';
import { startVendorServer, type VendorRequest, type VendorRoute } from './vendor-server.ts';

const NIXTLA_PATH = '/v2/forecast';
const TSFM_PATH = '/v1/forecast';
const OLOSTEP_PATH = '/v1/searches';

/** Each server's forecast moves by its own share a session, so that a test can tell who answered. */
const NIXTLA_DRIFT = 0.002;
const TSFM_DRIFT = -0.001;

const bears = ({ headers }: VendorRequest, key: string) =>
  headers.authorization === `Bearer ${key}`;

const drifting = (last: number | undefined, sessions: number, drift: number) =>
  Array.from({ length: sessions }, (_, day) => (last ?? 0) * (1 + drift * (day + 1)));

export const nixtlaRequest = z.object({
  series: z.object({ y: z.array(z.number()).min(1), sizes: z.array(z.int()) }),
  freq: z.enum(['D', 'H', 'W', 'M']),
  h: z.int().positive(),
});

function nixtlaError(status: number, code: string, message: string, details: string) {
  return { status, body: { data: null, message, details, code, requestID: 'R1', support: 'Mail' } };
}

export const NIXTLA_SPENT = nixtlaError(429, 'A21', 'Too many requests', 'Add a payment method.');

const timeGpt: VendorRoute = ({ body }) => {
  const { data } = nixtlaRequest.safeParse(body);
  if (!data || data.series.sizes[0] !== data.series.y.length)
    return { status: 422, body: { detail: [{ loc: ['body'], msg: 'Invalid', type: 'value' }] } };
  const mean = drifting(data.series.y.at(-1), data.h, NIXTLA_DRIFT);
  const tokens = { input_tokens: data.series.y.length, output_tokens: data.h };
  return { body: { mean, intervals: null, weights_x: null, ...tokens, finetune_tokens: 0 } };
};

export function startNixtla(key: string) {
  return startVendorServer(
    { [NIXTLA_PATH]: timeGpt, '/validate_api_key': () => ({ body: { message: 'success' } }) },
    (request) =>
      bears(request, key)
        ? null
        : nixtlaError(401, 'A12', 'Invalid API key', `Got ${request.headers.authorization}`),
  );
}

const tsfmRequest = z.object({
  model: z.literal('amazon/chronos-2'),
  inputs: z.tuple([z.object({ target: z.array(z.tuple([z.number()])).min(1) })]),
  parameters: z.object({ prediction_length: z.int().positive(), quantiles: z.array(z.number()) }),
});

const chronos: VendorRoute = ({ body }) => {
  const { data } = tsfmRequest.safeParse(body);
  if (!data) return { status: 422, body: { detail: 'Invalid' } };
  const { prediction_length, quantiles } = data.parameters;
  const path = drifting(data.inputs[0].target.at(-1)?.[0], prediction_length, TSFM_DRIFT);
  const rowsAt = (level: number) => path.map((price) => [price * (0.95 + level / 10)]);
  const output = {
    mean: path.map((price) => [price]),
    quantile_predictions: quantiles.map((level) => ({ level, values: rowsAt(level) })),
  };
  return {
    body: { model: data.model, object: 'forecast', prediction_length, outputs: [output] },
  };
};

export function startTsfm(key: string) {
  return startVendorServer({ [TSFM_PATH]: chronos }, (request) =>
    bears(request, key) ? null : { status: 401, body: { detail: 'Unauthorized' } },
  );
}

/** Strict, since the real one rejects a null. */
const olostepRequest = z.strictObject({
  query: z.string().min(1),
  limit: z.int().min(1).max(25).optional(),
  include_domains: z.array(z.string()).optional(),
});

export interface OlostepLink {
  url: string;
  title: string | null;
  description: string | null;
}

export const OLOSTEP_SPENT = {
  status: 402,
  body: { usage_limit_reached: true, message: 'Your credits are used up.' },
};

/** It gives the links whatever their hosts, as a search engine might. */
export function startOlostep(key: string, links: readonly OlostepLink[] = []) {
  const search: VendorRoute = ({ body }) => {
    const { data } = olostepRequest.safeParse(body);
    if (!data) return 400;
    const result = { json_content: null, size_exceeded: false, links: links.slice(0, data.limit) };
    const { query } = data;
    const created = Math.floor(Date.now() / 1000);
    return {
      body: { id: 'search_1', object: 'search', created, query, credits_consumed: 5, result },
    };
  };
  return startVendorServer({ [OLOSTEP_PATH]: search }, (request) =>
    bears(request, key) ? null : { status: 401, body: { invalid_api_key: true } },
  );
}
