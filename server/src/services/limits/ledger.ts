import {
  addRequests,
  countRequests,
  deleteRequests,
  lockEndpoint,
  renewRequests,
  type RequestRow,
} from '../../db/limits/request-rows.ts';
import type { Notifications } from '../../db/notifications.ts';
import {
  admissionOf,
  COUNTS_FOR_MS,
  type Admission,
  type Usage,
} from '../../domain/limits/admission.ts';
import type { Rules } from '../../domain/limits/lessons.ts';
import { kindsInForce, type LimitKind } from '../../domain/limits/limits.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { LimitStore } from './limit-store.ts';
import type { Ticket } from './traffic.ts';

/** Its payload is the key under which a place has come free. */
export const PLACES_CHANNEL = 'candor_limit_places';
/** A place outlives three missed renewals. */
const RENEW_INTERVAL_MS = COUNTS_FOR_MS.concurrency / 4;

const rowId = (ticket: Ticket, kind: LimitKind) => `${ticket.id}:${kind}`;

function rowOf(ticket: Ticket, kind: LimitKind, startedAt: Instant): RequestRow {
  const from = kind === 'concurrency' ? Date.now() : startedAt;
  return {
    id: rowId(ticket, kind),
    endpoint: ticket.keys[kind],
    startedAt: new Date(startedAt),
    heldUntil: new Date(from + COUNTS_FOR_MS[kind]),
  };
}

/** The count that all processes share: a row for each request and each limit in force. */
export class Ledger {
  readonly #store: LimitStore;
  readonly #notifications: Notifications;
  readonly #places = new Set<string>();
  #renewal: NodeJS.Timeout | undefined;

  constructor(store: LimitStore, notifications: Notifications) {
    this.#store = store;
    this.#notifications = notifications;
  }

  /** Counts the request if it may go. Null when the database failed. */
  async take(ticket: Ticket, rules: Rules): Promise<{ admission: Admission; usage: Usage } | null> {
    const { keys } = ticket;
    const kinds = kindsInForce(rules.limits);
    const outcome = await this.#store.write((prisma) =>
      prisma.$transaction(async (transaction) => {
        await lockEndpoint(transaction, keys.concurrency);
        const now = Date.now();
        const endpoints = kinds.map((kind) => keys[kind]);
        const counts = await countRequests(transaction, endpoints, now);
        const usage: Usage = {};
        for (const kind of kinds) usage[kind] = counts.find((row) => row.endpoint === keys[kind]);
        const admission = admissionOf(rules, usage);
        const rows = kinds.map((kind) => rowOf(ticket, kind, now));
        if (admission.verdict === 'go') await addRequests(transaction, rows);
        return { admission, usage };
      }),
    );
    if (outcome?.admission.verdict === 'go') for (const kind of kinds) this.#note(ticket, kind);
    return outcome;
  }

  /** Counts requests that were sent before a limit was learned. */
  catchUp(tickets: Iterable<Ticket>, rulesOf: (ticket: Ticket) => Rules): void {
    const rows: RequestRow[] = [];
    for (const ticket of tickets) {
      for (const kind of kindsInForce(rulesOf(ticket).limits)) {
        if (ticket.counted.has(kind) || (kind === 'concurrency' && !ticket.inFlight)) continue;
        rows.push(rowOf(ticket, kind, ticket.startedAt));
        this.#note(ticket, kind);
      }
    }
    if (rows.length > 0) void this.#store.write((prisma) => addRequests(prisma, rows));
  }

  /** A request that was sent frees its place; one that never was counts against nothing. */
  free(ticket: Ticket, sent: boolean): void {
    const kinds = [...ticket.counted].filter((kind) => !sent || kind === 'concurrency');
    if (kinds.length === 0) return;
    const ids = kinds.map((kind) => rowId(ticket, kind));
    for (const kind of kinds) ticket.counted.delete(kind);
    this.#places.delete(rowId(ticket, 'concurrency'));
    void this.#store.run(async (prisma) => {
      await deleteRequests(prisma, ids);
      // This process too wakes by the notification, so that it cannot keep a place to itself.
      await this.#notifications.notify(PLACES_CHANNEL, [ticket.keys.concurrency]);
    });
  }

  #note(ticket: Ticket, kind: LimitKind): void {
    ticket.counted.add(kind);
    if (kind !== 'concurrency') return;
    this.#places.add(rowId(ticket, kind));
    this.#renewal ??= setInterval(() => this.#renew(), RENEW_INTERVAL_MS).unref();
  }

  #renew(): void {
    if (this.#places.size === 0) {
      clearInterval(this.#renewal);
      this.#renewal = undefined;
      return;
    }
    void this.#store.run((prisma) =>
      renewRequests(prisma, [...this.#places], Date.now() + COUNTS_FOR_MS.concurrency),
    );
  }
}
