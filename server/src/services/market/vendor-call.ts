import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { withDeadline } from '../../ports/deadline.ts';
import type { MarketCache } from '../../ports/market-cache.ts';
import { createAnswerStore } from './answer-store.ts';
import type { Topic } from './topics.ts';

export interface Caller {
  name: string;
  timeoutMs: () => number;
  /** Null for a source on this machine, which is asked every time. */
  cache: MarketCache | null;
}

/** Decides whether a request is made, and notes how it went. */
export interface Gate {
  /** Calls share a request only within one lane, since another lane may be let through. */
  lane: string;
  pass<Value>(
    topic: Pick<Topic<Value>, 'name' | 'irreplaceable'>,
    fetch: () => Promise<Value>,
  ): Promise<Value>;
}

type Ask<Value> = (signal: AbortSignal) => Promise<Value>;

/** Calls with the same subject are the same request. */
export type VendorCall<Value> = (
  subject: string,
  ask: Ask<Value>,
  gate?: Gate,
) => Promise<Sourced<Value>>;

const OPEN: Gate = { lane: '', pass: (_topic, fetch) => fetch() };

function direct<Value>(caller: Caller, topic: Topic<Value>): VendorCall<Value> {
  return async (_subject, ask, gate = OPEN) => {
    const ms = caller.timeoutMs();
    const late = () =>
      new UnavailableError(`${caller.name} is unavailable: no answer in ${ms / SECOND_MS} s.`);
    const value = await gate.pass(topic, () => withDeadline({ ms, late }, ask));
    return { value, source: caller.name, fetchedAt: Date.now(), fallback: false };
  };
}

function shared<Value>(call: VendorCall<Value>): VendorCall<Value> {
  const inFlight = new Map<string, Promise<Sourced<Value>>>();
  return (subject, ask, gate = OPEN) => {
    const name = `${gate.lane} ${subject}`;
    const pending =
      inFlight.get(name) ?? call(subject, ask, gate).finally(() => inFlight.delete(name));
    inFlight.set(name, pending);
    return pending;
  };
}

/**
 * The one way to a source. Every call has a deadline, and identical calls in flight share a fetch.
 * A live source is also cached, held to its gate's quotas and rests, and stood in for by its last
 * answer.
 */
export function vendorCall<Value>(caller: Caller, topic: Topic<Value>): VendorCall<Value> {
  const { name: source, cache } = caller;
  const fetch = direct(caller, topic);
  if (!cache) return shared(fetch);
  const answers = createAnswerStore(cache, source, topic);
  return shared<Value>(async (subject, ask, gate) => {
    const last = await answers.last(subject);
    const kept = last && { value: last.value, source, fetchedAt: last.fetchedAt };
    if (kept && last.fresh) return { ...kept, fallback: false };
    try {
      const answer = await fetch(subject, ask, gate);
      await answers.keep(subject, { value: answer.value, fetchedAt: answer.fetchedAt });
      return answer;
    } catch (error) {
      // An old "unknown symbol" must not stand in for an outage.
      if (!(error instanceof UnavailableError) || !kept || kept.value === null) throw error;
      return { ...kept, fallback: true };
    }
  });
}
