import { z } from 'zod';
import type { Forecaster } from '../../ports/hosted-research.ts';
import type { VendorAdapter } from '../vendor/vendor-adapter.ts';
import { vendorHttp } from '../vendor/vendor-http.ts';

const request = vendorHttp({ key: 'bearer' });

const MEDIAN = 0.5;

/** Flat in the maker's quick start, and time by channel in its public clients. */
const series = z.array(z.union([z.number(), z.tuple([z.number()]).transform(([only]) => only)]));

const quantiles = z.array(z.object({ level: z.number(), values: z.unknown() }));

const output = z
  .object({ mean: z.unknown().optional(), quantile_predictions: z.unknown().optional() })
  .transform(
    ({ mean, quantile_predictions: given }): unknown =>
      mean ?? quantiles.safeParse(given).data?.find(({ level }) => level === MEDIAN)?.values,
  )
  .pipe(series);

const reply = z.union([
  z.object({ outputs: z.tuple([output]) }).transform(({ outputs }) => outputs[0]),
  z.object({ predictions: z.tuple([output]) }).transform(({ predictions }) => predictions[0]),
]);

export const chronos: Forecaster = {
  vendor: 'TSFM',
  method: 'TSFM.ai Chronos-2',
  predict(access, closes, sessions) {
    const body = {
      model: 'amazon/chronos-2',
      inputs: [{ target: closes.map((close) => [close]) }],
      parameters: { prediction_length: sessions, quantiles: [0.1, MEDIAN, 0.9] },
    };
    return request(access, { path: '/v1/forecast', body, reply });
  },
};

const PROBE_SERIES = Array.from({ length: 64 }, (_, day) => 100 + day);

export const adapter: VendorAdapter = {
  /** No endpoint is known that only checks a key. */
  probe: (access) => chronos.predict(access, PROBE_SERIES, 1),
  forecaster: chronos,
};
