import { randomUUID } from 'node:crypto';
import type { LimitKind, Limits } from '../../domain/limits/limits.ts';
import { afterAnswer, afterRefusal, type Refusals } from '../../domain/limits/refusals.ts';
import type { Evidence } from '../../domain/limits/teaching.ts';
import type { Throttle } from '../../domain/limits/throttle.ts';
import { MINUTE_MS, type Instant } from '../../domain/time/instant.ts';
import type { LimitKeys } from './limit-keys.ts';

export interface Ticket {
  id: string;
  keys: LimitKeys;
  /** By hand or by a preset. */
  set: Limits;
  startedAt: Instant;
  inFlight: boolean;
  /** Requests that were in flight when it was sent, in this process and in others. */
  beside: { here: number; elsewhere: number };
  /** The limits against which the database counts it. */
  counted: Set<LimitKind>;
}

export function newTicket(keys: LimitKeys, set: Limits): Ticket {
  const beside = { here: 0, elsewhere: 0 };
  return { id: randomUUID(), keys, set, startedAt: 0, inFlight: false, beside, counted: new Set() };
}

/** What this process has lately sent to one server, from which a refusal is understood. */
export class Traffic {
  /** In flight, or sent in the last minute and not refused; the oldest first. */
  readonly tickets = new Set<Ticket>();
  readonly #refusals = new Map<string, Refusals>();
  #inFlight = 0;

  /** `inFlightAnywhere` is the database's count, where there is one. */
  start(ticket: Ticket, now: Instant, inFlightAnywhere = 0): void {
    this.#forgetOld(now);
    const here = this.#inFlight;
    ticket.beside = { here, elsewhere: Math.max(inFlightAnywhere - here, 0) };
    ticket.startedAt = now;
    ticket.inFlight = true;
    this.tickets.add(ticket);
    this.#inFlight += 1;
  }

  end(ticket: Ticket, answered: boolean): void {
    ticket.inFlight = false;
    this.#inFlight -= 1;
    const refusals = this.#refusals.get(ticket.keys.pause);
    if (answered && refusals) this.#refusals.set(ticket.keys.pause, afterAnswer(refusals));
  }

  refuse(ticket: Ticket, throttle: Throttle, now: Instant): Evidence {
    this.end(ticket, false);
    this.tickets.delete(ticket);
    const { keys, beside } = ticket;
    // The request that was in its way may have ended before the refusal was read.
    const othersInFlight = (this.#inFlight || Math.min(beside.here, 1)) + beside.elsewhere;
    const alone = othersInFlight === 0;
    const refusals = afterRefusal(this.#refusals.get(keys.pause), { throttle, alone }, now);
    this.#refusals.set(keys.pause, refusals);
    const taken = [...this.tickets].filter(
      (other) => other.keys.perMinute === keys.perMinute && other.startedAt > now - MINUTE_MS,
    );
    return { othersInFlight, takenInMinute: taken.length, refusals };
  }

  #forgetOld(now: Instant): void {
    for (const ticket of this.tickets) {
      if (ticket.startedAt > now - MINUTE_MS) return;
      if (!ticket.inFlight) this.tickets.delete(ticket);
    }
  }
}
