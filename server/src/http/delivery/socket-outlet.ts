import type { Duplex } from 'node:stream';
import type { ExecutionResult, GraphQLError } from 'graphql';
import type { WebSocket } from 'ws';
import { watchSilence, type SilenceNeeds } from './silence.ts';

/** The WebSocket protocol's "try again later", which graphql-ws clients do not take as fatal. */
const TRY_AGAIN_LATER = 1013;

/** A result that subscribers share is serialised once. */
const texts = new WeakMap<ExecutionResult, string>();

function textOf(result: ExecutionResult): string {
  const known = texts.get(result);
  if (known !== undefined) return known;
  const text = JSON.stringify(result);
  texts.set(result, text);
  return text;
}

const held: Duplex[] = [];

/** Results that are ready in one turn of the event loop leave in one write, the dearest part of a send. */
function holdForThisTurn(wire: Duplex): void {
  if (wire.writableCorked > 0) return;
  wire.cork();
  if (held.push(wire) === 1) setImmediate(() => held.splice(0).forEach((one) => one.uncork()));
}

/** Writes one socket's subscriptions no faster than its peer reads, and drops a peer that has stopped. */
export class SocketOutlet {
  readonly #socket: WebSocket;
  readonly #wire: Duplex;
  readonly #open = new Map<AsyncIterator<ExecutionResult>, string>();
  readonly #waiting: (() => void)[] = [];

  constructor(needs: SilenceNeeds, socket: WebSocket, wire: Duplex) {
    this.#socket = socket;
    this.#wire = wire;
    const silence = watchSilence(needs, {
      look: () => socket.ping(),
      giveUp: (reason) => this.#drop(reason),
    });
    socket.on('pong', () => silence.heard());
    // A ping waits behind a backlog, so room for more counts as an answer too.
    wire.on('drain', () => {
      silence.heard();
      this.#goOn();
    });
    // Otherwise the answers to a peer that asks and never reads would pile up.
    socket.on('message', () => {
      if (wire.writableNeedDrain && this.#isOpen) socket.pause();
    });
    socket.once('close', () => {
      silence.stop();
      this.#goOn();
    });
  }

  /** Sends every result itself. What it gives graphql-ws only ends, fails or is stopped. */
  carry(id: string, stream: AsyncIterable<ExecutionResult>): AsyncIterableIterator<never> {
    const results = stream[Symbol.asyncIterator]();
    this.#open.set(results, id);
    const end = async () => {
      if (this.#open.delete(results)) await results.return?.();
      return { done: true, value: undefined } as const;
    };
    const outcome: AsyncIterableIterator<never> = {
      [Symbol.asyncIterator]: () => outcome,
      next: async () => {
        await this.#pump(id, results).finally(end);
        return end();
      },
      return: end,
    };
    return outcome;
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  async #pump(id: string, results: AsyncIterator<ExecutionResult>): Promise<void> {
    const opening = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
    while (this.#isOpen && this.#open.has(results)) {
      const step = await results.next();
      if (step.done || !this.#isOpen || !this.#open.has(results)) return;
      holdForThisTurn(this.#wire);
      this.#socket.send(`${opening}${textOf(step.value)}}`);
      if (this.#wire.writableNeedDrain)
        await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  #goOn(): void {
    if (this.#socket.isPaused) this.#socket.resume();
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** `ws` destroys the socket if the close is not answered in 30 s. The subscriptions end now. */
  #drop(reason: GraphQLError): void {
    for (const [results, id] of this.#open) {
      this.#socket.send(JSON.stringify({ id, type: 'error', payload: [reason] }));
      results.return?.().catch(() => {});
    }
    this.#open.clear();
    this.#socket.close(TRY_AGAIN_LATER, reason.message);
    this.#goOn();
  }
}
