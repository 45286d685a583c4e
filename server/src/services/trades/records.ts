import { LRUCache } from 'lru-cache';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { readRecordVersion } from '../../db/trades/record-version.ts';
import { readStatedSplits, readStoredTrades } from '../../db/trades/trade-rows.ts';
import { readTradedMarkets } from '../../db/trades/traded-symbols.ts';
import { profiling } from '../../domain/coaching/profile.ts';
import { tagRecord } from '../../domain/coaching/tags.ts';
import { dayOf, type Day } from '../../domain/time/day.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import { matchRecord, type RecordSources, type TradeRecord } from '../../domain/trades/matching.ts';
import { marketsUpTo } from '../../domain/trades/traded-market.ts';
import type { Clock } from '../../ports/clock.ts';
import { paced } from '../pace.ts';

/** The most trades in one trader's record. */
export const MAX_TRADES = 300_000;
const KEPT_RECORDS = 8;
const KEPT_MS = 10 * MINUTE_MS;

async function workOut(sources: RecordSources): Promise<TradeRecord> {
  const record = await paced(matchRecord(sources));
  await paced(tagRecord(record));
  await paced(profiling(record));
  return record;
}

/**
 * Traders' records, with results and tags. They are worked out from the stored trades, and kept
 * only until the version in the database rises, so every process gives the same. The fills of a
 * practice count only in that practice, and those of real time in none.
 */
export class Records {
  readonly #prisma: PrismaClient;
  readonly #clock: Clock;
  readonly #practiceId: string | null;
  readonly #kept = new LRUCache<string, { version: number; today: Day; built: Promise<Built> }>({
    max: KEPT_RECORDS,
    ttl: KEPT_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  constructor(prisma: PrismaClient, clock: Clock, practiceId: string | null) {
    this.#practiceId = practiceId;
    this.#prisma = prisma;
    this.#clock = clock;
  }

  async read(ownerId: string): Promise<TradeRecord> {
    return (await this.#latest(ownerId)).record;
  }

  /** As it stood at the end of that day, so that nothing later shows in it. */
  async readAsOf(ownerId: string, day: Day): Promise<TradeRecord> {
    const { sources, record } = await this.#latest(ownerId);
    const trades = sources.trades.filter(({ tradeDate }) => tradeDate <= day);
    if (day >= record.today && trades.length === sources.trades.length) return record;
    const markets = marketsUpTo(sources.markets, day);
    return workOut({ ...sources, trades, markets, today: day });
  }

  async #latest(ownerId: string): Promise<Built> {
    const version = await readRecordVersion(this.#prisma, ownerId);
    const today = dayOf(this.#clock.now(), 'UTC');
    const kept = this.#kept.get(ownerId);
    if (kept && kept.version >= version && kept.today === today) return kept.built;
    const built = this.#build(ownerId, version, today);
    this.#kept.set(ownerId, { version, today, built });
    return built.catch((error: unknown) => {
      this.#kept.delete(ownerId);
      throw error;
    });
  }

  async #build(ownerId: string, version: number, today: Day): Promise<Built> {
    const prisma = this.#prisma;
    const markets = await readTradedMarkets(prisma, ownerId);
    const sources = {
      trades: (await readStoredTrades(prisma, ownerId)).filter(
        ({ paper }) => !paper || paper.practiceId === this.#practiceId,
      ),
      splits: await readStatedSplits(prisma, ownerId),
      markets: this.#practiceId === null ? markets : marketsUpTo(markets, today),
      today,
    };
    // A change between two of those reads could have shown half of an import.
    if ((await readRecordVersion(prisma, ownerId)) !== version) return this.#latest(ownerId);
    return { sources, record: await workOut(sources) };
  }
}

interface Built {
  sources: RecordSources;
  record: TradeRecord;
}
