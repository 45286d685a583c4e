import { LRUCache } from 'lru-cache';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { readRecordVersion } from '../../db/trades/record-version.ts';
import { readStoredRecord } from '../../db/trades/stored-record.ts';
import { dayOf, type Day } from '../../domain/time/day.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import type { TradeRecord } from '../../domain/trades/matching.ts';
import type { Clock } from '../../ports/clock.ts';
import { recordAsOf, rework, type WorkedRecord } from './worked-record.ts';

/** The most trades in one trader's record. */
export const MAX_TRADES = 300_000;

/**
 * The records that were used last are kept, up to the memory of this many trades. One that is unused
 * for a day goes, so that trades which another process has erased do not stay here.
 */
const KEPT = { max: 1000, maxSize: 400_000, ttl: DAY_MS, ttlAutopurge: true, updateAgeOnGet: true };
/** However large they are, so that one trader's read does not cost another a long wait. */
const FEWEST_KEPT = 3;
const BARS_TO_A_TRADE = 8;

/** What a record is at least as new as. */
interface Edition {
  /** Null until the work begins, when it will read whatever is newest. */
  from: { version: number; today: Day } | null;
}

function sizeOf({ stored: { stamped, markets } }: WorkedRecord): number {
  const trades = [...stamped.pages.values()].reduce((sum, page) => sum + page.trades.length, 0);
  const bars = [...markets.values()].reduce((sum, market) => sum + market.bars.length, 0);
  return Math.min(
    1 + trades + Math.ceil(bars / BARS_TO_A_TRADE),
    Math.floor(KEPT.maxSize / FEWEST_KEPT),
  );
}

/**
 * Traders' records, with results and tags. Each is worked out from the stored trades, and brought up
 * to date once the version in the database rises, so every process gives the same. The fills of a
 * practice count only in that practice, and those of real time in none.
 */
export class Records {
  readonly #prisma: PrismaClient;
  readonly #clock: Clock;
  readonly #practiceId: string | null;
  readonly #kept = new LRUCache<string, { edition: Edition; worked: Promise<WorkedRecord> }>(KEPT);

  constructor(prisma: PrismaClient, clock: Clock, practiceId: string | null) {
    this.#prisma = prisma;
    this.#clock = clock;
    this.#practiceId = practiceId;
  }

  async read(ownerId: string): Promise<TradeRecord> {
    return (await this.#latest(ownerId)).record;
  }

  /** As it stood at the end of that day, so that nothing later shows in it. */
  async readAsOf(ownerId: string, day: Day): Promise<TradeRecord> {
    return recordAsOf(await this.#latest(ownerId), day);
  }

  /** Whether this process keeps the record, and has yet to take in a change to it. */
  async isOutdated(ownerId: string): Promise<boolean> {
    const from = this.#kept.peek(ownerId)?.edition.from;
    return !!from && from.version < (await readRecordVersion(this.#prisma, ownerId));
  }

  /** So that erased trades do not stay in this process's memory. */
  drop(ownerId: string): void {
    this.#kept.delete(ownerId);
  }

  async #present(ownerId: string) {
    const version = await readRecordVersion(this.#prisma, ownerId);
    return { version, today: dayOf(this.#clock.now(), 'UTC') };
  }

  /** For each trader, one piece of work runs and at most one waits, however often the record changes. */
  async #latest(ownerId: string): Promise<WorkedRecord> {
    const { version, today } = await this.#present(ownerId);
    const kept = this.#kept.get(ownerId);
    const from = kept?.edition.from;
    if (kept && (!from || (from.version >= version && from.today === today))) return kept.worked;

    const edition: Edition = { from: null };
    const worked = this.#update(ownerId, edition, kept?.worked);
    const isLatest = () => this.#kept.peek(ownerId)?.edition === edition;
    this.#kept.set(ownerId, { edition, worked }, { size: 1 });
    try {
      const size = sizeOf(await worked);
      if (isLatest()) this.#kept.set(ownerId, { edition, worked }, { size });
      return await worked;
    } catch (error) {
      if (isLatest()) this.drop(ownerId);
      throw error;
    }
  }

  async #update(
    ownerId: string,
    edition: Edition,
    before: Promise<WorkedRecord> | undefined,
  ): Promise<WorkedRecord> {
    const earlier = await before?.catch(() => undefined);
    edition.from = await this.#present(ownerId);
    const { version, today } = edition.from;
    const stored = await readStoredRecord(this.#prisma, { ownerId, version }, earlier?.stored);
    const trades = stored.trades.filter(
      ({ paper }) => !paper || paper.practiceId === this.#practiceId,
    );
    return rework({ ...stored, trades }, { today, inPractice: this.#practiceId !== null }, earlier);
  }
}
