import { isDeepStrictEqual } from 'node:util';
import { tagRecord, type Tagging } from '../../domain/coaching/tags.ts';
import {
  matchRecord,
  type MatchedRecord,
  type RecordSources,
} from '../../domain/trades/matching.ts';
import { marketsUpTo } from '../../domain/trades/traded-market.ts';
import type { StoredRecord } from '../../db/trades/stored-record.ts';
import type { Day } from '../../domain/time/day.ts';
import { paced } from '../../ports/pace.ts';

interface Tagged {
  record: MatchedRecord;
  tagging: Tagging;
}

export interface WorkedRecord extends Tagged {
  stored: StoredRecord;
  /** Without the trades after today, once that has been asked for. */
  present?: Promise<MatchedRecord>;
}

async function workOut(sources: RecordSources, earlier?: Tagged): Promise<Tagged> {
  const record = await paced(matchRecord(sources, earlier?.record));
  return { record, tagging: await paced(tagRecord(record, earlier?.tagging)) };
}

/** The new notes by their trades' ids; null if anything else differs. */
function notesChanged(
  before: StoredRecord,
  after: StoredRecord,
): Map<string, string | null> | null {
  if (
    before.trades.length !== after.trades.length ||
    before.markets.size !== after.markets.size ||
    [...after.markets].some(([symbol, market]) => market !== before.markets.get(symbol)) ||
    !isDeepStrictEqual(before.splits, after.splits)
  )
    return null;
  const notes = new Map<string, string | null>();
  for (const [index, trade] of after.trades.entries()) {
    const old = before.trades[index];
    if (trade === old) continue;
    if (!isDeepStrictEqual({ ...old, note: trade.note }, trade)) return null;
    notes.set(trade.id, trade.note);
  }
  return notes;
}

/** Does only the work that `earlier` leaves. A practice knows no price after its day. */
export async function rework(
  stored: StoredRecord,
  { today, inPractice }: { today: Day; inPractice: boolean },
  earlier?: WorkedRecord,
): Promise<WorkedRecord> {
  const notes = earlier?.record.today === today && notesChanged(earlier.stored, stored);
  if (!notes) {
    const markets = inPractice ? marketsUpTo(stored.markets, today) : stored.markets;
    return { stored, ...(await workOut({ ...stored, markets, today }, earlier)) };
  }
  // No result follows from a note, so it is the one thing that changes in a finished record.
  const { record, present } = earlier;
  for (const { trades } of present ? [record, await present] : [record])
    for (const trade of notes.size > 0 ? trades : []) {
      const note = notes.get(trade.id);
      if (note !== undefined) trade.note = note;
    }
  return { ...earlier, stored };
}

/** As it stood at the end of that day, so that nothing later shows in it. */
export async function recordAsOf(worked: WorkedRecord, day: Day): Promise<MatchedRecord> {
  const { stored, record } = worked;
  if (day >= record.today && day >= (record.trades.at(-1)?.tradeDate ?? day)) return record;
  const cut = async () => {
    const trades = stored.trades.filter(({ tradeDate }) => tradeDate <= day);
    const markets = marketsUpTo(record.markets, day);
    return (await workOut({ trades, splits: stored.splits, markets, today: day }, worked)).record;
  };
  return day === record.today ? (worked.present ??= cut()) : cut();
}
