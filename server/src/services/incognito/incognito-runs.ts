import { RefusedError } from '../../domain/failures/refusals.ts';
import { CANCELLED } from '../../domain/runs/ending.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import type { RunReader } from '../../ports/run-reader.ts';
import type { MemoryRun } from './memory-run.ts';

/** Long enough to read a result, for a client that never says goodbye. */
export const KEPT_AFTER_END_MS = 15 * MINUTE_MS;
/** They bypass the queue, so this is what bounds their memory and their calls. */
const MAX_HELD = 50;
/** Where users share a server, so that one cannot take every place. */
const MAX_HELD_FOR_ONE = 10;

interface Held {
  memory: MemoryRun;
  starterId: string;
  timer?: NodeJS.Timeout;
}

/**
 * This process's incognito runs, reached only by their ids. With sign-in, a run is also its
 * starter's alone; without, every profile is the same person.
 */
export class IncognitoRuns {
  readonly #held = new Map<string, Held>();
  readonly #signIn: boolean;

  constructor({ signIn }: { signIn: boolean }) {
    this.#signIn = signIn;
  }

  hold(memory: MemoryRun, starterId: string): void {
    if (this.#signIn && this.#startedBy(starterId).length >= MAX_HELD_FOR_ONE) {
      throw new RefusedError(
        `You already have ${MAX_HELD_FOR_ONE} incognito runs. Close one, or try again in a few minutes.`,
      );
    }
    if (this.#held.size >= MAX_HELD) {
      throw new RefusedError(
        `This server already holds ${MAX_HELD} incognito runs. Close one, or try again in a few minutes.`,
      );
    }
    const { id } = memory.run;
    const entry: Held = { memory, starterId };
    this.#held.set(id, entry);
    memory.control.signal.addEventListener('abort', () => {
      entry.timer = setTimeout(() => this.#held.delete(id), KEPT_AFTER_END_MS).unref();
    });
  }

  /** For an id that came from `around` or `findFor`. */
  find(id: string): MemoryRun | undefined {
    return this.#held.get(id)?.memory;
  }

  findFor(viewerId: string, id: string): MemoryRun | undefined {
    const held = this.#held.get(id);
    return !this.#signIn || held?.starterId === viewerId ? held?.memory : undefined;
  }

  /** Stops it if it is at work, and forgets it. Says whether there was such a run. */
  async drop(id: string): Promise<boolean> {
    const entry = this.#held.get(id);
    await entry?.memory.end(CANCELLED);
    clearTimeout(entry?.timer);
    return this.#held.delete(id);
  }

  async dropAll(): Promise<void> {
    await Promise.all([...this.#held.keys()].map((id) => this.drop(id)));
  }

  async dropAllOf(starterId: string): Promise<void> {
    await Promise.all(this.#startedBy(starterId).map((id) => this.drop(id)));
  }

  #startedBy(userId: string): string[] {
    return [...this.#held].flatMap(([id, { starterId }]) => (starterId === userId ? [id] : []));
  }

  /** A reader that also finds these runs by id. They are in no list. */
  around(stored: RunReader, viewerId: string): RunReader {
    const heldOf = (ids: readonly string[]) =>
      ids.flatMap((id) => this.findFor(viewerId, id) ?? []);
    const readStored = async <Item>(
      ids: readonly string[],
      read: (ids: string[]) => Promise<Item[]>,
    ) => {
      const others = ids.filter((id) => !this.#held.has(id));
      return others.length === 0 ? [] : read(others);
    };
    return {
      ...stored,
      runs: async (ids) => [
        ...heldOf(ids).map(({ run }) => run),
        ...(await readStored(ids, (others) => stored.runs(others))),
      ],
      decisions: async (ids) => [
        ...heldOf([...this.#held.keys()]).flatMap(({ run, parts }) =>
          parts.decisions
            .filter(({ id }) => ids.includes(id))
            .map((decision) => ({ ...decision, runId: run.id })),
        ),
        ...(await stored.decisions(ids)),
      ],
      parts: async (name, runIds) => [
        ...heldOf(runIds).flatMap(({ run, parts }) =>
          parts[name].map((part) => ({ ...part, runId: run.id })),
        ),
        ...(await readStored(runIds, (others) => stored.parts(name, others))),
      ],
    };
  }
}
