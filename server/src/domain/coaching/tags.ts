import { countBefore } from '../lists/count-before.ts';
import type { Day } from '../time/day.ts';
import { marketChanges } from '../trades/market-changes.ts';
import type { MatchedRecord, TradeRecord } from '../trades/matching.ts';
import { tripsById } from '../trades/record-index.ts';
import type { Trade } from '../trades/trade.ts';
import type { Work } from '../work/work.ts';
import { judgeDays } from './judgements.ts';
import { headlineFinder } from './news-context.ts';
import type { Routine } from './routine.ts';
import { OWN_TAG_REASON } from './tag-reasons.ts';

// A tag depends on earlier trades only through the routine, which forgets. So a record is tagged in
// stretches of whole days, and one that is as before, and meets the same routine, keeps its tags.

const STRETCH_TRADES = 1000;

/** By timeline, between two days. They are never changed. */
interface Routines {
  each: ReadonlyMap<string, Routine>;
  digest: string;
}

interface Stretch {
  trades: readonly Trade[];
  before: Routines;
  after: Routines;
}

/** What lets the next edition of a record keep most of its tags. */
export interface Tagging {
  markets: TradeRecord['markets'];
  /** By their first days. */
  stretches: ReadonlyMap<Day, Stretch>;
}

/** They begin where earlier ones did, so that one trade more does not shift them all. */
function stretchesOf(trades: readonly Trade[], size: number, earlier?: Tagging): Map<Day, Trade[]> {
  const stretches = new Map<Day, Trade[]>();
  let stretch: Trade[] = [];
  for (const trade of trades) {
    const [day, last] = [trade.tradeDate, stretch.at(-1)?.tradeDate];
    if (day !== last && (!last || stretch.length >= size || earlier?.stretches.has(day)))
      stretches.set(day, (stretch = []));
    stretch.push(trade);
  }
  return stretches;
}

function closuresBy(trades: readonly Trade[], record: TradeRecord) {
  const [from = '', to = ''] = [trades[0]?.tradeDate, trades.at(-1)?.tradeDate];
  return [...new Set(trades.map(({ roundTripId }) => roundTripId))].map((id) => {
    const all = tripsById(record).get(id)?.closures ?? [];
    const first = countBefore(all, ({ closing }) => closing.tradeDate >= from);
    const end = countBefore(all, ({ closing }) => closing.tradeDate > to);
    return { closures: all.slice(first, end) };
  });
}

function* tagStretch(trades: Trade[], record: TradeRecord, before: Routines): Work<Routines> {
  const headlineAt = headlineFinder();
  const each = new Map([...before.each].map(([timeline, routine]) => [timeline, routine.copy()]));
  const days = { trades, roundTrips: closuresBy(trades, record) };
  for (const { trades: fills, market, met } of yield* judgeDays(days, record.markets, each)) {
    for (const trade of fills) {
      const tag = (trade.own ?? met[0])?.tag ?? null;
      trade.emotionalTag = tag;
      trade.tagReason = tag && (met.find((rule) => rule.tag === tag)?.reason ?? OWN_TAG_REASON);
      trade.newsContext = market && headlineAt(market, trade);
      yield;
    }
  }
  return { each, digest: [...each].map(([name, routine]) => name + routine.digest()).join() };
}

function keepTags(trades: readonly Trade[], old: Stretch): Routines {
  for (const [index, trade] of trades.entries()) {
    const { emotionalTag, tagReason, newsContext } = old.trades[index] ?? trade;
    trade.emotionalTag = emotionalTag;
    trade.tagReason = tagReason;
    trade.newsContext = newsContext;
  }
  return old.after;
}

/**
 * Writes each trade's tag, its reason and its headline into it. The trader's correction wins.
 * `earlier` is the tagging of the record that this one was matched after.
 */
export function* tagRecord(
  record: MatchedRecord,
  earlier?: Tagging,
  stretchTrades = STRETCH_TRADES,
): Work<Tagging> {
  const { markets, changed } = record;
  const marketsFrom = marketChanges(earlier?.markets ?? markets, markets);
  function isAsBefore(trade: Trade, old: Trade | undefined): boolean {
    const from = marketsFrom.get(trade.symbol);
    const sameMarket = from === undefined || trade.tradeDate < from;
    return trade.id === old?.id && !changed.has(trade) && sameMarket;
  }
  const stretches = new Map<Day, Stretch>();
  let before: Routines = { each: new Map(), digest: '' };
  for (const [day, trades] of stretchesOf(record.trades, stretchTrades, earlier)) {
    const old = earlier?.stretches.get(day);
    const after: Routines =
      old?.before.digest === before.digest &&
      old.trades.length === trades.length &&
      trades.every((trade, index) => isAsBefore(trade, old.trades[index]))
        ? keepTags(trades, old)
        : yield* tagStretch(trades, record, before);
    stretches.set(day, { trades, before, after });
    before = after;
    yield;
  }
  return { markets, stretches };
}
