import { LRUCache } from 'lru-cache';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import type { Leases } from '../../db/leases.ts';
import { countCopiesToDelete } from '../../db/memories/copy-rows.ts';
import { forget } from '../../db/memories/forget.ts';
import { findMemories, readMemories, whereOf } from '../../db/memories/memory-rows.ts';
import { readMemoryEdition, retractUndone } from '../../db/memories/undone-imports.ts';
import { searchByWords } from '../../db/memories/word-search.ts';
import { ExpectedError, NotFoundError } from '../../domain/failures/refusals.ts';
import {
  fused,
  type Memory,
  type MemoryFilter,
  type MemorySetup,
  type Recall,
} from '../../domain/memories/memory.ts';
import { storedText } from '../../domain/text/outside-text.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { Logger } from '../../ports/logger.ts';
import { IndexKeeper } from './index-keeper.ts';
import type { MeaningIndex } from './meaning-index.ts';

const MAX_QUERY_CHARACTERS = 1000;

/** The longest that an outside service can hold up a reply. */
const SEARCH_DEADLINE_MS = 4 * SECOND_MS;

export interface MemoryStatus extends MemorySetup {
  problem: string | null;
  waitingCount: number;
  pendingDeletionCount: number;
}

/**
 * What the coach remembers of each trader. The database holds the record and can always be
 * searched by words; an index by meaning adds to that, and its outage is a `problem`, not an error.
 */
export class Memories {
  readonly #prisma: PrismaClient;
  readonly #leases: Leases;
  readonly #logger: Logger;
  /** By owner, the last edition that held nothing from an undone import. */
  readonly #retracted = new LRUCache<string, string>({ max: 1000 });
  #setup: MemorySetup = { store: 'FULL_TEXT', sentTo: null, unused: null };
  #index: MeaningIndex | null = null;
  #keeper: IndexKeeper | null = null;
  #watching = false;
  #searchProblem: string | null = null;

  constructor({
    prisma,
    leases,
    logger,
  }: {
    prisma: PrismaClient;
    leases: Leases;
    logger: Logger;
  }) {
    this.#leases = leases;
    this.#prisma = prisma;
    this.#logger = logger;
  }

  /** The index in use before is sent nothing more. */
  async use(setup: MemorySetup, index: MeaningIndex | null): Promise<void> {
    this.#index = null;
    await this.stop();
    this.#searchProblem = null;
    this.#setup = setup;
    this.#index = index;
    this.#keeper = index && new IndexKeeper(index, this.#leases, (error) => this.#describe(error));
    void this.catchUp();
  }

  /** A search by meaning asks an outside service, which may charge for it. */
  async search(
    ownerId: string,
    query: string,
    filter: MemoryFilter,
    { byMeaning = true } = {},
  ): Promise<Recall> {
    const text = storedText(query, MAX_QUERY_CHARACTERS);
    if (text === '' || filter.limit === 0) return { memories: [], problem: null };
    await this.retractUndone(ownerId);
    const [{ ids, problem }, byWords] = await Promise.all([
      byMeaning ? this.#byMeaning(ownerId, text, filter) : { ids: [], problem: null },
      searchByWords(this.#prisma, ownerId, text, filter),
    ]);
    // Read last, so that what was deleted during a slow search is not among them.
    const found = await findMemories(this.#prisma, ownerId, fused([ids, byWords]), filter);
    return { memories: found.slice(0, filter.limit), problem };
  }

  /** Newest first. */
  async recent(ownerId: string, filter: MemoryFilter): Promise<Memory[]> {
    await this.retractUndone(ownerId);
    return readMemories(this.#prisma, {
      where: whereOf(ownerId, filter),
      orderBy: { id: 'desc' },
      take: filter.limit,
    });
  }

  /** Comes before any reading of memories. */
  async retractUndone(ownerId: string): Promise<void> {
    const edition = await readMemoryEdition(this.#prisma, ownerId);
    if (this.#retracted.get(ownerId) === edition) return;
    if (await retractUndone(this.#prisma, ownerId)) void this.catchUp();
    this.#retracted.set(ownerId, edition);
  }

  /** Those of the owner's that still stand. */
  async find(ownerId: string, ids: readonly string[]): Promise<Memory[]> {
    if (ids.length === 0) return [];
    await this.retractUndone(ownerId);
    return findMemories(this.#prisma, ownerId, ids);
  }

  /** One memory, or with no id all of the owner's. Gives how many. */
  async delete(where: { ownerId: string; id?: string }): Promise<number> {
    const count = await this.#prisma.$transaction((within) => forget(within, where));
    if (count === 0 && where.id !== undefined)
      throw new NotFoundError('You have no memory with that id.');
    await this.catchUp();
    return count;
  }

  async status(ownerId: string): Promise<MemoryStatus> {
    return {
      ...this.#setup,
      problem: this.#keeper?.problem ?? this.#searchProblem ?? this.#setup.unused,
      waitingCount: (await this.#index?.countWaiting(ownerId)) ?? 0,
      pendingDeletionCount: await countCopiesToDelete(this.#prisma, ownerId),
    };
  }

  /** After a change, so that the index has mostly followed when the change is answered. */
  async catchUp(): Promise<void> {
    if (this.#watching) await this.#keeper?.catchUp();
  }

  /** A process that serves one command leaves the index to the next server. */
  watch(): void {
    this.#watching = true;
    void this.catchUp();
  }

  async stop(): Promise<void> {
    await this.#keeper?.stop();
  }

  async #byMeaning(ownerId: string, text: string, filter: MemoryFilter) {
    if (!this.#index) return { ids: [], problem: null };
    try {
      const signal = AbortSignal.timeout(SEARCH_DEADLINE_MS);
      const ids = await this.#index.search(ownerId, text, filter, signal);
      this.#searchProblem = null;
      // The service is up, and the search may have found vectors that are out of date.
      void this.catchUp();
      return { ids, problem: null };
    } catch (error) {
      this.#searchProblem = this.#describe(error);
      return { ids: [], problem: this.#searchProblem };
    }
  }

  #describe(err: unknown): string {
    if (err instanceof ExpectedError) return err.message;
    this.#logger.warn({ err }, 'The index of memories failed');
    return "The index of memories failed; the server's log has the cause.";
  }
}
