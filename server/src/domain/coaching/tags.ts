import type { TradeRecord } from '../trades/matching.ts';
import type { Work } from '../work/work.ts';
import { judging } from './judgements.ts';
import { headlineFinder } from './news-context.ts';
import { OWN_TAG_REASON } from './tag-reasons.ts';

/** Writes each trade's tag, its reason and its headline into it. The trader's correction wins. */
export function* tagRecord(record: TradeRecord): Work<void> {
  const headlineAt = headlineFinder();
  for (const { trades, market, met } of (yield* judging(record)).judgements) {
    for (const trade of trades) {
      const tag = (trade.own ?? met[0])?.tag ?? null;
      trade.emotionalTag = tag;
      trade.tagReason = tag && (met.find((rule) => rule.tag === tag)?.reason ?? OWN_TAG_REASON);
      trade.newsContext = market && headlineAt(market, trade);
      yield;
    }
  }
}
