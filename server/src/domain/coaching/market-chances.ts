import type { Day } from '../time/day.ts';
import type { Work } from '../time/work.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import type { Judgement } from './judgements.ts';
import { barsBefore, SPANS, standingAt, type Standing } from './sharp-moves.ts';

export type Way = 'rise' | 'fall';

/** Shares of a sharp move. A trader's own threshold may lie a little below the rule's. */
const PULL = { from: 0.6, full: 0.95 };

/** From 0 for an ordinary move over that one of `SPANS`, to 1 for one that is nearly sharp or more. */
export function pullOf({ sharpness }: Standing, way: Way, span: number): number {
  const size = (sharpness[span] ?? 0) * (way === 'rise' ? 1 : -1);
  return Math.min(Math.max((size - PULL.from) / (PULL.full - PULL.from), 0), 1);
}

/** What a trade at a random moment would meet, for one of `SPANS`. */
export interface Chance {
  /** Of a sharp move over this span or a shorter one. */
  sharp: number;
  /** The mean of `pullOf`, and of its square. */
  pull: number;
  pullSquared: number;
}

export type Chances = ReadonlyMap<TradedMarket, Record<Way, Chance[]>>;

const blank = () => SPANS.map(() => ({ sharp: 0, pull: 0, pullSquared: 0 }));

function* chancesIn({ bars }: TradedMarket, from: Day, to: Day): Work<Record<Way, Chance[]>> {
  const chances = { rise: blank(), fall: blank() };
  const first = barsBefore(bars, from);
  const days = bars.slice(first).filter(({ date }) => date <= to);
  for (const [index, { open, close }] of days.entries()) {
    // Trades are made all through the day, when it has moved less than by the close.
    for (const price of [open, close]) {
      const standing = standingAt(bars, first + index, price);
      const weight = 0.5 / days.length;
      for (const way of ['rise', 'fall'] as const) {
        chances[way].forEach((chance, span) => {
          const pull = pullOf(standing, way, span);
          if ((standing[way]?.closes ?? Infinity) <= (SPANS[span]?.closes ?? 0))
            chance.sharp += weight;
          chance.pull += weight * pull;
          chance.pullSquared += weight * pull * pull;
        });
      }
    }
    yield;
  }
  return chances;
}

/** For each traded symbol, over the days from the trader's first trade to their last. */
export function* chancesOf(judgements: readonly Judgement[]): Work<Chances> {
  const dayAt = (index: number): Day => judgements.at(index)?.trades[0].tradeDate ?? '';
  const chances = new Map<TradedMarket, Record<Way, Chance[]>>();
  for (const { market } of judgements)
    if (market && !chances.has(market))
      chances.set(market, yield* chancesIn(market, dayAt(0), dayAt(-1)));
  return chances;
}
