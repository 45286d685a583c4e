import { LRUCache } from 'lru-cache';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { readRecordVersion } from '../../db/trades/record-version.ts';
import { saveNote } from '../../db/trades/save-note.ts';
import { readStatedSplits, readStoredTrades } from '../../db/trades/trade-rows.ts';
import { readTradedMarkets } from '../../db/trades/traded-symbols.ts';
import { profiling } from '../../domain/coaching/profile.ts';
import { tagRecord } from '../../domain/coaching/tags.ts';
import { dayOf, type Day } from '../../domain/time/day.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import { checkedNote } from '../../domain/trades/checked-trade.ts';
import { matchRecord, type RecordSources, type TradeRecord } from '../../domain/trades/matching.ts';
import { marketsUpTo } from '../../domain/trades/traded-market.ts';
import type { Clock } from '../../ports/clock.ts';
import { paced } from '../../ports/pace.ts';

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

/** Stored prices can run past a practice's day. Only a symbol that was traded later keeps those. */
function inPractice(sources: RecordSources): RecordSources {
  const { trades, markets, today } = sources;
  const later = new Set(
    trades.filter(({ tradeDate }) => tradeDate > today).map(({ symbol }) => symbol),
  );
  const kept = [...markets].filter(([symbol]) => later.has(symbol));
  return { ...sources, markets: new Map([...marketsUpTo(markets, today), ...kept]) };
}

/** No result follows from a note, so it is the one thing that changes in a finished record. */
async function withNotes(built: Built): Promise<Built> {
  const {
    sources,
    record,
    edition: { notes },
  } = built;
  if (notes.size === 0) return built;
  const present = built.present ? [await built.present] : [];
  for (const { trades } of [sources, record, ...present])
    for (const trade of trades) {
      const note = notes.get(trade.id);
      if (note !== undefined) trade.note = note;
    }
  notes.clear();
  return built;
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
  readonly #kept = new LRUCache<string, { edition: Edition; built: Promise<Built> }>({
    max: KEPT_RECORDS,
    ttl: KEPT_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });
  /** By owner, the last edit of a note that is under way. It never rejects. */
  readonly #noting = new Map<string, Promise<void>>();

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
    const built = await this.#latest(ownerId);
    const { sources, record } = built;
    const trades = sources.trades.filter(({ tradeDate }) => tradeDate <= day);
    if (day >= record.today && trades.length === sources.trades.length) return record;
    const cut = () =>
      workOut({ ...sources, trades, markets: marketsUpTo(sources.markets, day), today: day });
    return day === record.today ? (built.present ??= cut()) : cut();
  }

  /** The record that this process keeps takes the note as it is. Any other sees the version rise. */
  async editNote(ownerId: string, id: string, written: string | null): Promise<void> {
    const note = checkedNote(written);
    const earlier = this.#noting.get(ownerId);
    const edit = async () => {
      await earlier;
      const version = await saveNote(this.#prisma, { ownerId, id }, note);
      const edition = this.#kept.get(ownerId)?.edition;
      if (edition?.version !== version - 1) return;
      edition.version = version;
      edition.notes.set(id, note);
    };
    const editing = edit();
    const ended = editing.catch(() => {});
    this.#noting.set(ownerId, ended);
    await ended;
    if (this.#noting.get(ownerId) === ended) this.#noting.delete(ownerId);
    return editing;
  }

  /** Waits for a note that may have raised it, which the kept record is about to take. */
  async #version(ownerId: string): Promise<number> {
    const version = await readRecordVersion(this.#prisma, ownerId);
    await this.#noting.get(ownerId);
    return version;
  }

  async #latest(ownerId: string): Promise<Built> {
    const version = await this.#version(ownerId);
    const today = dayOf(this.#clock.now(), 'UTC');
    const kept = this.#kept.get(ownerId);
    if (kept && kept.edition.version >= version && kept.edition.today === today)
      return withNotes(await kept.built);
    const edition: Edition = { version, today, notes: new Map() };
    const built = this.#build(ownerId, edition);
    this.#kept.set(ownerId, { edition, built });
    return built.then(withNotes, (error: unknown) => {
      this.#kept.delete(ownerId);
      throw error;
    });
  }

  async #build(ownerId: string, edition: Edition): Promise<Built> {
    const { today } = edition;
    const prisma = this.#prisma;
    const markets = await readTradedMarkets(prisma, ownerId);
    const stored = {
      trades: (await readStoredTrades(prisma, ownerId)).filter(
        ({ paper }) => !paper || paper.practiceId === this.#practiceId,
      ),
      splits: await readStatedSplits(prisma, ownerId),
      markets: this.#practiceId === null ? markets : marketsUpTo(markets, today),
      today,
    };
    // A change between two of those reads could have shown half of an import.
    if ((await this.#version(ownerId)) > edition.version) return this.#latest(ownerId);
    const sources = this.#practiceId === null ? stored : inPractice(stored);
    return { edition, sources, record: await workOut(sources) };
  }
}

interface Edition {
  version: number;
  today: Day;
  /** By trade, the notes that `version` includes and the record has yet to take. */
  notes: Map<string, string | null>;
}

interface Built {
  edition: Edition;
  /** Without the trades after today, once that has been asked for. */
  present?: Promise<TradeRecord>;
  sources: RecordSources;
  record: TradeRecord;
}
