import { z } from 'zod';
import type { Failure } from '../../domain/sources/vendor-error.ts';
import type { Forecaster } from '../../ports/hosted-research.ts';
import type { VendorAdapter } from '../vendor/vendor-adapter.ts';
import { vendorHttp } from '../vendor/vendor-http.ts';

/** A21 comes as a 429 that says "Too many requests", but means that the allowance is gone. */
const FAILURES: Partial<Record<string, Failure>> = { A12: { kind: 'KEY' }, A21: { kind: 'QUOTA' } };

const coded = z.object({ code: z.string() });

const request = vendorHttp({
  key: 'bearer',
  failureOf: (_status, body) => FAILURES[coded.safeParse(body).data?.code ?? ''] ?? null,
});

const result = z.object({ mean: z.array(z.number()) });

/** The specification has the result at the top, and the maker's SDK expects it under `data`. */
const reply = z.union([result, z.object({ data: result }).transform(({ data }) => data)]);

export const timeGpt: Forecaster = {
  vendor: 'NIXTLA',
  method: 'Nixtla TimeGPT',
  async predict(access, closes, sessions) {
    // No model is named, since the choice varies by account, and no `level`, which needs more history.
    const body = { series: { y: closes, sizes: [closes.length] }, freq: 'D', h: sessions };
    return (await request(access, { path: '/v2/forecast', body, reply })).mean;
  },
};

export const adapter: VendorAdapter = {
  probe: (access) => request(access, { path: '/validate_api_key', reply: z.object({}) }),
  forecaster: timeGpt,
};
