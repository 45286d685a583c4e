import { median, quantile } from 'simple-statistics';
import type { Api } from '../../server/test/support/api.ts';
import { screenQueries, type ScreenQuery } from './screen-queries.ts';

const [WARM_UPS, SAMPLES] = [5, 40];

export interface ScreenTimes {
  label: string;
  firstMs: number;
  p95Ms: number;
  /** Its median over that at a tenth of the data. */
  growth: number;
}

export async function timeOf(api: Api, { label, query, variables }: ScreenQuery): Promise<number> {
  const start = performance.now();
  const { errors } = await api.send(query, variables);
  if (errors) throw new Error(`${label} failed: ${JSON.stringify(errors)}`);
  return performance.now() - start;
}

/** In rounds over every query and both desks, so that a slow moment falls on none of them alone. */
export async function timeScreens(full: Api, tenth: Api): Promise<ScreenTimes[]> {
  const desks = await Promise.all(
    [full, tenth].map(async (api) => ({ api, queries: await screenQueries(api) })),
  );
  const times = desks.map(({ queries }) => queries.map((): number[] => []));
  for (let round = 0; round < WARM_UPS + SAMPLES; round += 1)
    for (const [desk, { api, queries }] of desks.entries())
      for (const [index, query] of queries.entries())
        times[desk]?.[index]?.push(await timeOf(api, query));
  return (desks[0]?.queries ?? []).map(({ label }, index) => {
    const [ofFull = [], ofTenth = []] = times.map((desk) => desk[index]);
    return {
      label,
      firstMs: ofFull[0] ?? Number.NaN,
      p95Ms: quantile(ofFull.slice(WARM_UPS), 0.95),
      growth: median(ofFull.slice(WARM_UPS)) / median(ofTenth.slice(WARM_UPS)),
    };
  });
}
