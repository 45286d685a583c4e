import { z } from 'zod';
import type { ClockStep } from '../../src/domain/practice/practice-time.ts';
import type { Instant } from '../../src/domain/time/instant.ts';
import type { Api } from './api.ts';

export async function marketNow(api: Api): Promise<Instant> {
  return Date.parse(z.object({ now: z.string() }).parse(await api.query('{ desk { now } }')).now);
}

/** The mutation's result, whatever it is. */
export function advanceClock(api: Api, by: ClockStep): Promise<unknown> {
  return api.query(
    `mutation { clockAdvance(input: { by: ${by} }) { __typename ... on Desk { now } ... on Error { message } } }`,
  );
}
