import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { sweepLessons } from '../../db/limits/lesson-rows.ts';
import { sweepRequests } from '../../db/limits/request-rows.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import type { Logger } from '../../ports/logger.ts';

const SWEEP_INTERVAL_MS = MINUTE_MS;

type Work<Result> = (prisma: PrismaClient) => Promise<Result>;

/** The limits' statements, in order, so that a place is never freed before it is taken. */
export class LimitStore {
  readonly #prisma: PrismaClient;
  readonly #logger: Logger;
  #last: Promise<unknown> = Promise.resolve();
  #sweep: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(prisma: PrismaClient, logger: Logger) {
    this.#prisma = prisma;
    this.#logger = logger;
  }

  /** Never rejects: null means that the database failed, which is logged, or has been closed. */
  run<Result>(work: Work<Result>): Promise<Result | null> {
    if (this.#closed) return Promise.resolve(null);
    const result = this.#last
      .then(() => work(this.#prisma))
      .catch((err: unknown) => {
        this.#logger.warn({ err }, "Cannot keep a model's limits in the database");
        return null;
      });
    this.#last = result;
    return result;
  }

  /** As `run`, for work that may leave rows behind. */
  write<Result>(work: Work<Result>): Promise<Result | null> {
    this.#sweepLater();
    return this.run(work);
  }

  /** Deletes what no longer counts, and comes back only while something is left. */
  async sweep(): Promise<void> {
    const left = await this.run(async (prisma) => [
      await sweepRequests(prisma, Date.now()),
      await sweepLessons(prisma, Date.now()),
    ]);
    if (left?.includes(true) ?? true) this.#sweepLater();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#sweep);
    await this.#last;
  }

  #sweepLater(): void {
    if (this.#closed) return;
    this.#sweep ??= setTimeout(() => {
      this.#sweep = undefined;
      void this.sweep();
    }, SWEEP_INTERVAL_MS).unref();
  }
}
