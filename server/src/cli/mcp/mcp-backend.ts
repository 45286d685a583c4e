import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import type { Candor } from '../../main.ts';
import { hasActiveRunsSince } from '../../services/runs/active-runs.ts';
import { readEnvironment } from '../../settings/environment.ts';
import { Settings } from '../../settings/settings.ts';
import { announceLoan, type Loan } from '../connection/database-loan.ts';
import { reachServer, RETRY_MS, type ReachedServer } from '../connection/reach-server.ts';
import { note } from '../terminal.ts';

const LOOK_EVERY_MS = 250;
/** Opening the database takes a second or two, and keeping it half a gigabyte. */
const IDLE_MS = 5 * MINUTE_MS;
/** Whoever recalled the database tries again within this, and so gets it before the next call. */
const HANDOVER_MS = 3 * RETRY_MS;

interface Own extends Candor {
  token?: string;
  loan: Loan;
  openedAt: number;
}

/**
 * The server that answers `candor mcp`'s calls. It is looked for at each call, since the app may
 * start or stop at any time. With none running, this process is one, until it is idle or recalled.
 */
export class McpBackend {
  readonly #settings = new Settings(readEnvironment());
  readonly #closed = new AbortController();
  #own: Own | null = null;
  #calls = 0;
  #usedAt = 0;
  /** Opening and giving back take turns. */
  #turn: Promise<unknown> = Promise.resolve();

  async use<Result>(work: (server: ReachedServer) => Promise<Result>): Promise<Result> {
    const server = await this.#inTurn(async () => {
      await this.#giveBackIfDue();
      const reached = this.#own ?? (await this.#reach());
      this.#calls += 1;
      return reached;
    });
    try {
      return await work(server);
    } finally {
      this.#calls -= 1;
      this.#usedAt = Date.now();
    }
  }

  close(): Promise<void> {
    this.#closed.abort();
    return this.#inTurn(async () => {
      await this.#own?.stop();
      await this.#own?.loan.end();
      this.#own = null;
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => {});
    return result;
  }

  async #reach(): Promise<ReachedServer> {
    this.#closed.signal.throwIfAborted();
    const [openedAt, loan] = [Date.now(), await announceLoan(this.#settings)];
    try {
      const { url, token, stop, desk } = await reachServer(readEnvironment(), this.#closed.signal);
      if (stop && desk) this.#own = { url, token, stop, desk, loan, openedAt };
      return { url, token };
    } finally {
      if (this.#own) void this.#watch(this.#own);
      else await loan.end();
    }
  }

  async #watch(own: Own): Promise<void> {
    while (this.#own === own) {
      await sleep(LOOK_EVERY_MS, null, { ref: false });
      await this.#inTurn(() => this.#giveBackIfDue()).catch((error: unknown) =>
        note(`The database could not be given back: ${String(error)}`),
      );
    }
  }

  /** Never during a call or a run, which only this process would go on with. */
  async #giveBackIfDue(): Promise<void> {
    const own = this.#own;
    if (!own || this.#calls > 0) return;
    const recalled = await own.loan.isRecalled();
    if (!recalled && Date.now() - this.#usedAt < IDLE_MS) return;
    if (await hasActiveRunsSince(own.desk.prisma, own.openedAt)) return;
    this.#own = null;
    await own.stop();
    if (recalled) await sleep(HANDOVER_MS);
    await own.loan.end();
  }
}
