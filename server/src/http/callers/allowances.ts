import { GraphQLError } from 'graphql';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';
import type { Caller } from '../../services/users/caller.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';
import type { RequestRecord } from '../monitoring/request-record.ts';

/** Enough to open every subscription that a user may hold twice over. */
const DEFAULT_REQUESTS_A_MINUTE = 6000;
/** Nobody knows when a place will be free, so this only keeps a client from spinning. */
const RESUBSCRIBE_SECONDS = 5;
const MAX_COUNTED_USERS = 10_000;

export class AllowanceError extends GraphQLError {
  readonly retryAfterSeconds: number;

  constructor(code: string, message: string, limit: number, retryAfterSeconds: number) {
    const http = { status: 429, headers: { 'Retry-After': String(retryAfterSeconds) } };
    super(message, { extensions: { code, limit, retryAfterSeconds, http } });
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/**
 * What each user may take of this process. It is counted in memory, since it guards the process,
 * and a count in the database would cost more than most requests do.
 */
export class Allowances {
  readonly #settings: Settings;
  readonly #minutes = new LRUCache<string, { endsAt: number; requests: number }>({
    max: MAX_COUNTED_USERS,
  });
  readonly #subscriptions = new Map<string, number>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Counts one request, or throws the refusal. A user's minute begins with their first request. */
  admit(caller: Caller, record: RequestRecord, now = performance.now()): void {
    record.caller = caller;
    const fallback = caller.via === 'LOCAL' ? null : DEFAULT_REQUESTS_A_MINUTE;
    const limit = this.#settings.get(FIELDS.rateLimit) ?? fallback;
    if (limit === null) return;
    let minute = this.#minutes.get(caller.viewer.id);
    if (!minute || minute.endsAt <= now) {
      minute = { endsAt: now + MINUTE_MS, requests: 0 };
      this.#minutes.set(caller.viewer.id, minute);
    }
    if (minute.requests >= limit) {
      const seconds = Math.ceil((minute.endsAt - now) / SECOND_MS);
      const message = `A user can make ${limit.toLocaleString('en-US')} requests a minute at most. Try again in ${seconds} s.`;
      throw new AllowanceError('RATE_LIMITED', message, limit, seconds);
    }
    minute.requests += 1;
  }

  /** Gives the function that frees the place, to be called once, or the refusal. */
  takeSubscription(caller: Caller): (() => void) | GraphQLError {
    const user = caller.viewer.id;
    const limit = this.#settings.get(FIELDS.subscriptionLimit);
    const open = this.#subscriptions.get(user) ?? 0;
    if (open >= limit) {
      const message = `A user can have ${limit.toLocaleString('en-US')} subscriptions open at most. End one first.`;
      return new AllowanceError('TOO_MANY_SUBSCRIPTIONS', message, limit, RESUBSCRIBE_SECONDS);
    }
    this.#subscriptions.set(user, open + 1);
    return () => {
      const left = (this.#subscriptions.get(user) ?? 1) - 1;
      if (left > 0) this.#subscriptions.set(user, left);
      else this.#subscriptions.delete(user);
    };
  }
}
