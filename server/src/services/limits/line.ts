import { isDeepStrictEqual } from 'node:util';
import {
  admissionOf,
  type Admission,
  type Usage,
  type WaitCause,
} from '../../domain/limits/admission.ts';
import { kindsInForce } from '../../domain/limits/limits.ts';
import { lessonsFrom } from '../../domain/limits/teaching.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { Permit, SpentQuota } from '../../ports/endpoint-limiter.ts';
import type { Ledger } from './ledger.ts';
import type { LessonBook } from './lesson-book.ts';
import { Traffic, type Ticket } from './traffic.ts';

/** For what sends no notification: a killed process, a lesson's end, a database that was away. */
const BACKSTOP_MS = SECOND_MS;

type Wait = Extract<Admission, { verdict: 'wait' }>;

interface Waiter {
  ticket: Ticket;
  onWaiting(cause: WaitCause): void;
  settle(outcome: Permit | SpentQuota): void;
}

/** This process's requests that compete for the same places, served in order of arrival. */
export class Line {
  readonly #ledger: Ledger;
  readonly #lessons: LessonBook;
  readonly #traffic = new Traffic();
  readonly #waiters = new Set<Waiter>();
  #timer: NodeJS.Timeout | undefined;
  #serving = false;
  #woken = false;

  constructor(ledger: Ledger, lessons: LessonBook) {
    this.#ledger = ledger;
    this.#lessons = lessons;
  }

  async join(
    ticket: Ticket,
    signal: AbortSignal,
    onWaiting: Waiter['onWaiting'],
  ): Promise<Permit | SpentQuota> {
    signal.throwIfAborted();
    const rules = this.#rulesOf(ticket);
    const unlimited = kindsInForce(rules.limits).length === 0;
    if (unlimited && this.#waiters.size === 0 && admissionOf(rules, {}).verdict === 'go')
      return this.#permit(ticket);

    return new Promise((resolve, reject) => {
      const leave = () => {
        this.#waiters.delete(waiter);
        reject(signal.reason);
      };
      const settle = (outcome: Permit | SpentQuota) => {
        this.#waiters.delete(waiter);
        signal.removeEventListener('abort', leave);
        resolve(outcome);
      };
      const waiter = { ticket, onWaiting, settle };
      signal.addEventListener('abort', leave, { once: true });
      this.#waiters.add(waiter);
      this.wake();
    });
  }

  onLesson(): void {
    this.#ledger.catchUp(this.#traffic.tickets, (ticket) => this.#rulesOf(ticket));
    this.wake();
  }

  wake(): void {
    this.#woken = true;
    if (!this.#serving) void this.#serve();
  }

  async #serve(): Promise<void> {
    this.#serving = true;
    clearTimeout(this.#timer);
    let delayMs = BACKSTOP_MS;
    while (this.#woken) {
      this.#woken = false;
      delayMs = await this.#serveOnce();
    }
    this.#serving = false;
    if (this.#waiters.size > 0) this.#timer = setTimeout(() => this.wake(), delayMs);
  }

  /** Resolves with how soon to look again. */
  async #serveOnce(): Promise<number> {
    // One model's spent minute does not hold up another model of the same server.
    const waits = new Map<string, Wait>();
    let full: Wait | undefined;
    for (const waiter of this.#waiters) {
      const allowance = waiter.ticket.keys.perMinute;
      const admission = waits.get(allowance) ?? full ?? (await this.#offer(waiter));
      if (admission === null) return BACKSTOP_MS;
      if (admission.verdict !== 'wait') continue;
      waits.set(allowance, admission);
      if (admission.cause === 'concurrency') full = admission;
      if (this.#waiters.has(waiter)) waiter.onWaiting(admission.cause);
    }
    return Math.min(BACKSTOP_MS, ...[...waits.values()].map(({ until }) => until - Date.now()));
  }

  /** Settles the waiter unless it must wait. Null when the database failed. */
  async #offer(waiter: Waiter): Promise<Admission | null> {
    const { ticket } = waiter;
    const rules = this.#rulesOf(ticket);
    const outcome: { admission: Admission; usage: Usage } | null =
      kindsInForce(rules.limits).length === 0
        ? { admission: admissionOf(rules, {}), usage: {} }
        : await this.#ledger.take(ticket, rules);
    if (outcome === null) return null;
    const { admission, usage } = outcome;
    if (admission.verdict === 'spent') waiter.settle(admission);
    if (admission.verdict !== 'go') return admission;

    // While it was being counted, it may have been cancelled, or a 429 may have changed the rules.
    const waiting = this.#waiters.has(waiter);
    if (waiting && isDeepStrictEqual(rules, this.#rulesOf(ticket))) {
      waiter.settle(this.#permit(ticket, usage.concurrency?.count));
      return admission;
    }
    this.#ledger.free(ticket, false);
    return waiting ? this.#offer(waiter) : admission;
  }

  #permit(ticket: Ticket, inFlightAnywhere?: number): Permit {
    this.#traffic.start(ticket, Date.now(), inFlightAnywhere);
    return {
      verdict: 'go',
      release: (answered) => {
        this.#traffic.end(ticket, answered);
        this.#ledger.free(ticket, true);
      },
      refused: (throttle) => {
        const now = Date.now();
        const evidence = this.#traffic.refuse(ticket, throttle, now);
        const lessons = lessonsFrom(throttle, evidence, this.#rulesOf(ticket), now);
        this.#lessons.learn(ticket.keys, lessons);
        this.#ledger.free(ticket, true);
        this.onLesson();
        return { taught: lessons.concurrency !== undefined || lessons.perMinute !== undefined };
      },
    };
  }

  #rulesOf({ keys, set }: Ticket) {
    return this.#lessons.rulesFor(keys, set);
  }
}
