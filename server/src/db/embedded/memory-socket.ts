import { Duplex } from 'node:stream';
import type { SharedSession } from './shared-session.ts';
import { expectsReady, GREETING, isListenQuery, splitMessages, typeOf } from './wire-protocol.ts';

/**
 * What `pg` takes for a TCP socket. It holds the session from its first request until the backend
 * is idle again or, if it is destroyed before that, until its work has been rolled back.
 */
export class MemorySocket extends Duplex {
  readonly #session: SharedSession;
  #greeted = false;
  #unread: Buffer = Buffer.alloc(0);
  #endTurn: (() => void) | undefined;
  #writing: Promise<void> = Promise.resolve();

  constructor(session: SharedSession) {
    super();
    this.#session = session;
  }

  connect(): this {
    queueMicrotask(() => this.emit('connect'));
    return this;
  }

  // `pg` calls these on a socket; they mean nothing in memory.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    if (!this.#greeted) {
      this.#greeted = true;
      this.#deliver(GREETING);
      done();
      return;
    }
    const { messages, rest } = splitMessages(
      Buffer.concat([this.#unread, ...chunks.map(({ chunk }) => chunk)]),
    );
    this.#unread = rest;
    this.#writing = this.#send(messages).then(() => done(), done);
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#session.listeners.delete(this.#deliver);
    void this.#abandonTurn().finally(() => done(error));
  }

  /** On a later tick, or a busy loop of queries would be all microtasks and starve timers and HTTP. */
  readonly #deliver = (bytes: Buffer): void => {
    if (bytes.length > 0) setImmediate(() => this.push(bytes));
  };

  /** A statement's messages go together, so that a destroy cannot fall between them. */
  async #send(messages: Buffer[]): Promise<void> {
    let statement: Buffer[] = [];
    for (const message of messages) {
      if (typeOf(message) === 'X') continue; // Terminate would end the session for everyone.
      if (isListenQuery(message)) this.#session.listeners.add(this.#deliver);
      statement.push(message);
      if (!expectsReady(message)) continue;
      await this.#exchange(statement);
      statement = [];
    }
    if (statement.length > 0) await this.#exchange(statement);
  }

  async #exchange(statement: Buffer[]): Promise<void> {
    this.#endTurn ??= await this.#session.takeTurn();
    if (this.destroyed) return;
    const { reply, idle } = await this.#session.exchange(statement);
    if (idle) this.#releaseTurn();
    this.#deliver(reply);
  }

  async #abandonTurn(): Promise<void> {
    await this.#writing;
    if (this.#endTurn) await this.#session.rollBack();
    this.#releaseTurn();
  }

  #releaseTurn(): void {
    this.#endTurn?.();
    this.#endTurn = undefined;
  }
}
