import type { EventPage } from './read-events.ts';

/** Subscribers who keep up all ask for the same page; a few more cover those just behind. */
const PAGES_KEPT = 8;

/** What the subscribers of one stream, or of the feed, share: a bell, and the reads made since it rang. */
export class SharedWatch {
  subscribers = 0;
  #rings = 0;
  #ringTimer: NodeJS.Timeout | undefined;
  readonly #pages = new Map<string | number, Promise<EventPage>>();
  readonly #sleepers = new Set<() => void>();

  /** Taken before a read and passed to `sleep`, so that a ring during the read is not missed. */
  get rings(): number {
    return this.#rings;
  }

  ring(): void {
    this.#rings += 1;
    this.#pages.clear();
    clearTimeout(this.#ringTimer);
    this.#ringTimer = undefined;
    for (const wake of this.#sleepers) wake();
  }

  ringIn(delayMs: number): void {
    this.#ringTimer ??= setTimeout(() => this.ring(), delayMs).unref();
  }

  page(after: string | number, read: () => Promise<EventPage>): Promise<EventPage> {
    const page = this.#pages.get(after) ?? read();
    if (this.#pages.size >= PAGES_KEPT) this.#pages.clear();
    this.#pages.set(after, page);
    return page;
  }

  async sleep(ringsSeen: number, signal: AbortSignal): Promise<void> {
    if (ringsSeen !== this.#rings || signal.aborted) return;
    await new Promise<void>((resolve) => {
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
