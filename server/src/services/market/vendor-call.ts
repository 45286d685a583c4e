import { z } from 'zod';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { RateLimitedError, REST_MS } from '../../domain/market/rate-limit.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { MarketCache } from '../../ports/market-cache.ts';
import { withDeadline } from '../deadline.ts';
import { createAnswerStore } from './answer-store.ts';
import type { Topic } from './topics.ts';

export interface Vendor {
  name: string;
  timeoutMs: () => number;
  /** Null for a source on this machine, which is asked every time. */
  cache: MarketCache | null;
}

type Ask<Value> = (signal: AbortSignal) => Promise<Value>;

/** Calls with the same subject are the same request. */
export type VendorCall<Value> = (subject: string, ask: Ask<Value>) => Promise<Sourced<Value>>;

/** Kept like an answer, so that every process honours it. */
const REST: Topic<true> = { name: 'rest', lifetimeMs: REST_MS, schema: z.literal(true) };

function direct<Value>(vendor: Vendor): VendorCall<Value> {
  return async (_subject, ask) => {
    const ms = vendor.timeoutMs();
    const late = () =>
      new UnavailableError(`${vendor.name} is unavailable: no answer in ${ms / SECOND_MS} s.`);
    const value = await withDeadline({ ms, late }, ask);
    return { value, source: vendor.name, fetchedAt: Date.now(), fallback: false };
  };
}

function shared<Value>(call: VendorCall<Value>): VendorCall<Value> {
  const inFlight = new Map<string, Promise<Sourced<Value>>>();
  return (subject, ask) => {
    const pending =
      inFlight.get(subject) ?? call(subject, ask).finally(() => inFlight.delete(subject));
    inFlight.set(subject, pending);
    return pending;
  };
}

/**
 * The one way to a source. Every call has a deadline, and identical calls in flight share a fetch.
 * A live source is also cached, left to rest after a 429, and stood in for by its last answer.
 */
export function vendorCalls(vendor: Vendor): <Value>(topic: Topic<Value>) => VendorCall<Value> {
  const { name: source, cache } = vendor;
  if (!cache) return () => shared(direct(vendor));
  const rests = createAnswerStore(cache, source, REST);

  async function unlessResting<Value>(fetch: () => Promise<Value>): Promise<Value> {
    const rest = await rests.last('all');
    if (rest?.fresh) {
      const seconds = Math.ceil((rest.fetchedAt + REST_MS - Date.now()) / SECOND_MS);
      throw new UnavailableError(
        `${source} is unavailable: it asked for fewer requests. Try again in ${seconds} s.`,
      );
    }
    return fetch().catch(async (error: unknown) => {
      if (error instanceof RateLimitedError) {
        await rests.keep('all', { value: true, fetchedAt: Date.now() });
      }
      throw error;
    });
  }

  return <Value>(topic: Topic<Value>) => {
    const answers = createAnswerStore(cache, source, topic);
    const fetch = direct<Value>(vendor);
    return shared<Value>(async (subject, ask) => {
      const last = await answers.last(subject);
      const kept = last && { value: last.value, source, fetchedAt: last.fetchedAt };
      if (kept && last.fresh) return { ...kept, fallback: false };
      try {
        const answer = await unlessResting(() => fetch(subject, ask));
        await answers.keep(subject, { value: answer.value, fetchedAt: answer.fetchedAt });
        return answer;
      } catch (error) {
        // An old "unknown symbol" must not stand in for an outage.
        if (!(error instanceof UnavailableError) || !kept || kept.value === null) throw error;
        return { ...kept, fallback: true };
      }
    });
  };
}
