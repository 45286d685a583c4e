import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { Logger } from '../../ports/logger.ts';
import { refreshMarkets, type MarketsDesk } from './refresh-markets.ts';

/** A folder answers in less. A slower source goes on in the background. */
const PATIENCE_MS = 4 * SECOND_MS;
const LOOK_EVERY_MS = 2 * SECOND_MS;

/** Fetches the prices, splits and headlines of traded symbols, for one trader at a time in this process. */
export class MarketRefresher {
  readonly #needs: MarketsDesk & { logger: Logger };
  readonly #running = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  #watching: Promise<void> | undefined;

  constructor(needs: MarketsDesk & { logger: Logger }) {
    this.#needs = needs;
  }

  /** After a change to a record, so that its results are mostly final when the change is answered. */
  async catchUp(ownerId: string): Promise<void> {
    await Promise.race([this.#run(ownerId), sleep(PATIENCE_MS, null, { ref: false })]);
  }

  /**
   * When the market has moved on by a step of the practice clock, or its source may be another.
   * The demo trader's sample came with its prices.
   */
  async markUnsettledDue(): Promise<void> {
    await this.#needs.prisma.tradedSymbol.updateMany({
      where: {
        dueAt: { gt: new Date() },
        OR: [{ symbol: { not: { endsWith: '.DEMO' } } }, { owner: { seededAt: null } }],
      },
      data: { dueAt: new Date() },
    });
  }

  watch(): void {
    this.#watching = this.#watch();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all([this.#watching, ...this.#running.values()]);
  }

  #warn = (err: unknown) =>
    this.#needs.logger.warn({ err }, 'Cannot fetch the prices of traded symbols');

  #run(ownerId: string): Promise<void> {
    const run: Promise<void> = (this.#running.get(ownerId) ?? Promise.resolve())
      .then(() => refreshMarkets(this.#needs, ownerId, this.#stopping.signal))
      .catch(this.#warn)
      .finally(() => this.#running.get(ownerId) === run && this.#running.delete(ownerId));
    this.#running.set(ownerId, run);
    return run;
  }

  async #watch(): Promise<void> {
    const { signal } = this.#stopping;
    await this.markUnsettledDue().catch(this.#warn);
    while (!signal.aborted) {
      const due = await this.#needs.prisma.tradedSymbol
        .groupBy({ by: ['ownerId'], where: { dueAt: { lte: new Date() } } })
        .catch(this.#warn);
      for (const { ownerId } of due ?? []) if (!this.#running.has(ownerId)) void this.#run(ownerId);
      await sleep(LOOK_EVERY_MS, null, { signal }).catch(() => {});
    }
  }
}
