import type { Leases } from '../../db/leases.ts';
import { readWaitingSymbols } from '../../db/trades/traded-symbols.ts';
import { pricesReach } from '../../domain/market/prices-reach.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import { waitAtMost } from '../../ports/deadline.ts';
import type { Logger } from '../../ports/logger.ts';
import { refreshMarkets, type MarketsDesk } from './refresh-markets.ts';

type Needs = MarketsDesk & { leases: Leases; clock: Clock; logger: Logger };

/** A folder answers in less. A slower source goes on in the background. */
const PATIENCE_MS = 4 * SECOND_MS;

/** Fetches the prices, splits and headlines of traded symbols, never twice at once for one trader. */
export class MarketRefresher {
  readonly #needs: Needs;
  readonly #running = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** After a change to a record, so that its results are mostly final when the change is answered. */
  async catchUp(ownerId: string): Promise<void> {
    await waitAtMost(PATIENCE_MS, this.#run(ownerId));
  }

  /** After a start or a step of the practice clock, for prices that stop short of market time. */
  async markUnsettledDue(): Promise<void> {
    const { prisma, clock } = this.#needs;
    const behind = (await readWaitingSymbols(prisma)).filter(
      ({ instrument, lastBar }) =>
        !instrument || !lastBar || !pricesReach(instrument, lastBar, clock.now()),
    );
    for (const owner of new Set(behind.map(({ ownerId }) => ownerId))) {
      const symbols = behind.filter(({ ownerId }) => ownerId === owner).map(({ symbol }) => symbol);
      await prisma.tradedSymbol.updateMany({
        where: { ownerId: owner, symbol: { in: symbols }, dueAt: { gt: new Date() } },
        data: { dueAt: new Date() },
      });
    }
  }

  /** Starts on each trader who has a symbol due, and waits for none of them. */
  async startDue(): Promise<void> {
    const due = await this.#needs.prisma.tradedSymbol.groupBy({
      by: ['ownerId'],
      where: { dueAt: { lte: new Date() } },
    });
    for (const { ownerId } of due) if (!this.#running.has(ownerId)) void this.#run(ownerId);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#running.values());
  }

  #run(ownerId: string): Promise<void> {
    const { leases, logger } = this.#needs;
    const { signal } = this.#stopping;
    const refresh = () => refreshMarkets(this.#needs, ownerId, signal);
    const run: Promise<void> = (this.#running.get(ownerId) ?? Promise.resolve())
      .then(() => leases.inTurn(`traded symbols ${ownerId}`, refresh, signal))
      .catch((err: unknown) => {
        if (!signal.aborted) logger.warn({ err }, 'Cannot fetch the prices of traded symbols');
      })
      .finally(() => this.#running.get(ownerId) === run && this.#running.delete(ownerId));
    this.#running.set(ownerId, run);
    return run;
  }
}
