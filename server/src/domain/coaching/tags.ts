import type { Work } from '../time/work.ts';
import type { TradeRecord } from '../trades/matching.ts';

/** Writes each trade's tag into it. */
export function* tagRecord({ trades }: TradeRecord): Work<void> {
  for (const trade of trades) {
    trade.emotionalTag = trade.own?.tag ?? null;
    yield;
  }
}
