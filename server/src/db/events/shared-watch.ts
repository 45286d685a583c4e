import { LRUCache } from 'lru-cache';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { EventPage } from './read-events.ts';

/** Enough for subscribers who are a burst behind the first. Any further back read for themselves. */
const PAGES_KEPT = 64;
const PAGE_LIFE_MS = 2 * SECOND_MS;

interface Read {
  page: Promise<EventPage>;
  /** How often the bell had rung when it began. */
  rings: number;
  beganAt: number;
  empty: boolean;
}

/** What the subscribers of one stream, or of the feed, share: a bell, and the latest reads. */
export class SharedWatch {
  subscribers = 0;
  #rings = 0;
  #ringTimer: NodeJS.Timeout | undefined;
  readonly #reads = new LRUCache<string | number, Read>({ max: PAGES_KEPT });
  readonly #sleepers = new Set<() => void>();

  /** Taken before a read and passed to `sleep`, so that a ring during the read is not missed. */
  get rings(): number {
    return this.#rings;
  }

  ring(): void {
    this.#rings += 1;
    clearTimeout(this.#ringTimer);
    this.#ringTimer = undefined;
    for (const wake of this.#sleepers) wake();
  }

  ringIn(delayMs: number): void {
    this.#ringTimer ??= setTimeout(() => this.ring(), delayMs).unref();
  }

  /** Nobody is given a read from before they joined, which could show what they know to be deleted. */
  read(after: string | number, joinedAt: number, readPage: () => Promise<EventPage>): Read {
    const now = performance.now();
    const kept = this.#reads.get(after);
    const recent = kept && kept.beganAt >= Math.max(joinedAt, now - PAGE_LIFE_MS);
    if (recent && (!kept.empty || kept.rings === this.#rings)) return kept;
    const read: Read = {
      rings: this.#rings,
      beganAt: now,
      empty: false,
      page: readPage().then((page) => {
        read.empty = page.events.length === 0;
        return page;
      }),
    };
    this.#reads.set(after, read);
    return read;
  }

  sleep(ringsSeen: number, signal: AbortSignal): Promise<void> {
    if (ringsSeen !== this.#rings || signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = () => {
        this.#sleepers.delete(wake);
        signal.removeEventListener('abort', wake);
        resolve();
      };
      this.#sleepers.add(wake);
      signal.addEventListener('abort', wake);
    });
  }
}
