import type { PGlite } from '@electric-sql/pglite';
import { PreparedStatements } from './prepared-statements.ts';
import { expectsReady, reportsIdle, splitMessages, SYNC, typeOf } from './wire-protocol.ts';

export interface Exchange {
  reply: Buffer;
  /** The client has left no statement or transaction open, so its turn can end. */
  idle: boolean;
}

/** PGlite's single backend, which connections use in turns. */
export class SharedSession {
  /** All connections are one session to Postgres, so every listener hears every channel. */
  readonly listeners = new Set<(notification: Buffer) => void>();
  readonly #database: PGlite;
  readonly #statements = new PreparedStatements();
  #lastTurn: Promise<void> = Promise.resolve();
  #crash: Error | undefined;

  constructor(database: PGlite) {
    this.#database = database;
  }

  /** Resolves, first come first served, with the function that ends the turn. */
  takeTurn(): Promise<() => void> {
    return new Promise((begin) => {
      this.#lastTurn = this.#lastTurn.then(() => new Promise((end) => begin(end)));
    });
  }

  /** Sends messages of which only the last may be a Query or a Sync. Only during a turn. */
  async exchange(requests: Buffer[]): Promise<Exchange> {
    if (this.#crash) throw this.#crash;
    const chunks: Buffer[] = [];
    const prepared = this.#statements.rewrite(requests);
    await this.#database.execProtocolRawStream(Buffer.concat(prepared.requests), {
      onRawData: (chunk) => chunks.push(Buffer.from(chunk)),
    });

    const reply: Buffer[] = [];
    let ready: Buffer | undefined;
    for (const message of splitMessages(Buffer.concat(chunks)).messages) {
      const type = typeOf(message);
      if (type === 'E') prepared.forget?.();
      if (type === 'A') for (const listener of this.listeners) listener(message);
      // After an error PGlite sends a ReadyForQuery of its own; only the one asked for counts.
      else if (type === 'Z') ready = message;
      else reply.push(message);
    }
    if (!requests.some(expectsReady)) return { reply: Buffer.concat(reply), idle: false };
    if (!ready) {
      // After a stack overflow PGlite stays silent, then acknowledges writes that it does not run.
      this.#crash = new Error('The embedded database has crashed. Restart Candor.');
      throw this.#crash;
    }
    return { reply: Buffer.concat([...reply, ready]), idle: reportsIdle(ready) };
  }

  /** Undoes what a vanished client left open, which the next client would otherwise commit. */
  async rollBack(): Promise<void> {
    if (this.#crash) return;
    try {
      // The Sync would commit an unfinished statement's writes, so a ROLLBACK goes first. After an
      // error the backend skips everything up to a Sync, so another follows it.
      await this.#database.exec('ROLLBACK');
      await this.#database.execProtocolRaw(SYNC);
      await this.#database.exec('ROLLBACK');
    } catch (error) {
      this.#crash = new Error('The embedded database could not roll back. Restart Candor.', {
        cause: error,
      });
    }
  }
}
