import { escapeIdentifier, type Pool, type PoolClient } from 'pg';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { Logger } from '../ports/logger.ts';
import { writeInBatches } from './batches.ts';

const RECONNECT_DELAY_MS = SECOND_MS;
/** A server that vanishes closes no socket, and a connection that only listens would never notice. */
const PING_EVERY_MS = 15 * SECOND_MS;

export interface Listener {
  onNotification(payload: string): void;
  /** The connection was lost for a time, so notifications may have been missed. */
  onReconnect?(): void;
}

/** LISTEN and NOTIFY for the whole process, over one connection that mends itself. */
export class Notifications {
  readonly #pool: Pool;
  readonly #logger: Logger;
  readonly #listeners = new Map<string, Set<Listener>>();
  readonly #send = writeInBatches((batch: readonly { channel: string; payloads: string[] }[]) =>
    this.#pool.query(
      'SELECT pg_notify(channel, payload) FROM unnest($1::text[], $2::text[]) AS _ (channel, payload)',
      [
        batch.flatMap(({ channel, payloads }) => payloads.map(() => channel)),
        batch.flatMap(({ payloads }) => payloads),
      ],
    ),
  );
  #client: PoolClient | undefined;
  #retry: NodeJS.Timeout | undefined;
  #ping: NodeJS.Timeout | undefined;
  #closed = false;

  private constructor(pool: Pool, logger: Logger) {
    this.#pool = pool;
    this.#logger = logger;
  }

  static async open(pool: Pool, logger: Logger): Promise<Notifications> {
    const notifications = new Notifications(pool, logger);
    await notifications.#connect();
    return notifications;
  }

  /** Resolves, with the function that stops listening, once nothing more can be missed. */
  async listen(channel: string, listener: Listener): Promise<() => void> {
    const listeners = this.#listeners.get(channel) ?? new Set();
    this.#listeners.set(channel, listeners.add(listener));
    await this.#client?.query(`LISTEN ${escapeIdentifier(channel)}`);
    return () => void listeners.delete(listener);
  }

  /** Postgres takes payloads of under 8,000 bytes. */
  async notify(channel: string, payloads: string[]): Promise<void> {
    await this.#send({ channel, payloads });
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#drop();
  }

  async #connect(): Promise<void> {
    const client = await this.#pool.connect();
    this.#client = client;
    if (this.#closed) return this.#drop();
    client.once('error', () => this.#reconnectLater());
    client.on('notification', ({ channel, payload }) => this.#tell(channel, payload ?? ''));
    this.#keepPinging(client);
    for (const channel of this.#listeners.keys())
      await client.query(`LISTEN ${escapeIdentifier(channel)}`);
    for (const listeners of this.#listeners.values())
      for (const listener of listeners) listener.onReconnect?.();
  }

  #tell(channel: string, payload: string): void {
    for (const listener of this.#listeners.get(channel) ?? []) {
      try {
        listener.onNotification(payload);
      } catch (err) {
        // As from a newer Candor during an upgrade. Thrown from here, it would end the process.
        this.#logger.warn({ err }, `Cannot act on a notification on ${channel}`);
      }
    }
  }

  #keepPinging(client: PoolClient): void {
    let answered = true;
    this.#ping = setInterval(() => {
      if (!answered) return this.#reconnectLater();
      answered = false;
      client.query('SELECT').then(
        () => (answered = true),
        () => {},
      );
    }, PING_EVERY_MS).unref();
  }

  #reconnectLater(): void {
    this.#drop();
    clearTimeout(this.#retry);
    if (this.#closed) return;
    this.#retry = setTimeout(() => {
      this.#connect().catch((err: unknown) => {
        this.#logger.warn({ err }, 'Cannot listen to the database yet');
        this.#reconnectLater();
      });
    }, RECONNECT_DELAY_MS);
  }

  #drop(): void {
    clearInterval(this.#ping);
    this.#client?.release(true);
    this.#client = undefined;
  }
}
