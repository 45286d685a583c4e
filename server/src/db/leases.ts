import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { UnavailableError } from '../domain/failures/refusals.ts';
import { MINUTE_MS, SECOND_MS } from '../domain/time/instant.ts';
import type { Logger } from '../ports/logger.ts';
import type { Database } from './database.ts';

/** How long a killed process keeps the others waiting. A lease outlives two missed renewals. */
const LEASE_MS = 10 * SECOND_MS;
const RENEW_EVERY_MS = 3 * SECOND_MS;
const ASK_EVERY_MS = 200;
const LONGEST_WAIT_MS = 30 * MINUTE_MS;

// By the database's clock, so that those of the processes need not agree.
const UNTIL = `now() + $3 * interval '1 millisecond'`;
const TAKE = `
  INSERT INTO "Lease" (name, holder, "heldUntil") VALUES ($1, $2, ${UNTIL})
  ON CONFLICT (name) DO UPDATE SET holder = $2, "heldUntil" = EXCLUDED."heldUntil"
  WHERE "Lease"."heldUntil" <= now()`;
const KEEP = `UPDATE "Lease" SET "heldUntil" = ${UNTIL} WHERE name = $1 AND holder = $2`;

/**
 * Keeps processes apart while one awaits the network, which a transaction's lock cannot. A holder
 * that stalls loses its lease unawares, so the work must still be safe to do twice.
 */
export interface Leases {
  /** Waits until no other process has the name. Rejects with the signal's reason. */
  inTurn<Result>(name: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result>;
  /** Does nothing while another process has the name, or had it less than `restMs` ago. */
  ifFree(name: string, work: () => Promise<unknown>, restMs?: number): Promise<unknown>;
}

const ONLY_PROCESS: Leases = {
  inTurn: (_name, work) => work(),
  ifFree: (_name, work) => work(),
};

export function createLeases({ pool, embedded }: Database, logger: Logger): Leases {
  if (embedded) return ONLY_PROCESS;

  /** Null when another has it. */
  async function attempt<Result>(name: string, work: () => Promise<Result>, restMs: number) {
    const holder = randomUUID();
    if ((await pool.query(TAKE, [name, holder, LEASE_MS])).rowCount === 0) return null;
    let keeping: Promise<unknown> = Promise.resolve();
    const keep = (ms: number) =>
      (keeping = keeping
        .then(() => pool.query(KEEP, [name, holder, ms]))
        .catch((err: unknown) => logger.warn({ err }, 'Cannot renew a lease')));
    const renewal = setInterval(() => void keep(LEASE_MS), RENEW_EVERY_MS);
    try {
      return { result: await work() };
    } finally {
      clearInterval(renewal);
      await keep(restMs);
    }
  }

  return {
    async inTurn(name, work, signal) {
      for (let waitedMs = 0; waitedMs < LONGEST_WAIT_MS; waitedMs += ASK_EVERY_MS) {
        signal?.throwIfAborted();
        const done = await attempt(name, work, 0);
        if (done) return done.result;
        await sleep(ASK_EVERY_MS);
      }
      throw new UnavailableError('Another Candor process is still busy with this. Try again.');
    },
    ifFree: (name, work, restMs = 0) => attempt(name, work, restMs),
  };
}
