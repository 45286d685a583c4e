import { sessionOf } from '../market/sessions.ts';
import type { Day } from '../time/day.ts';
import type { Work } from '../time/work.ts';
import type { Trade } from '../trades/trade.ts';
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

/** At the open and at the close. */
export type DayChances = Record<'open' | 'close', Record<Way, Chance[]>>;
export type Chances = ReadonlyMap<TradedMarket, DayChances>;

const blank = () => SPANS.map(() => ({ sharp: 0, pull: 0, pullSquared: 0 }));

function* chancesIn({ bars }: TradedMarket, from: Day, to: Day): Work<DayChances> {
  const chances = {
    open: { rise: blank(), fall: blank() },
    close: { rise: blank(), fall: blank() },
  };
  const first = barsBefore(bars, from);
  const days = bars.slice(first).filter(({ date }) => date <= to);
  for (const [index, bar] of days.entries()) {
    for (const moment of ['open', 'close'] as const) {
      const standing = standingAt(bars, first + index, bar[moment]);
      const weight = 1 / days.length;
      for (const way of ['rise', 'fall'] as const) {
        chances[moment][way].forEach((chance, span) => {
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

/** A price has had less time to move in the morning. `lateness` is 0 at the open, and 1 at the close. */
export function chanceAt(
  { open, close }: DayChances,
  lateness: number,
  way: Way,
  span: number,
): Chance | undefined {
  const [early, late] = [open[way][span], close[way][span]];
  if (!early || !late) return undefined;
  const between = (key: keyof Chance) => early[key] + lateness * (late[key] - early[key]);
  return { sharp: between('sharp'), pull: between('pull'), pullSquared: between('pullSquared') };
}

/** Makes a function for one record. Prices move most in the first hour, hence the root. With no time, it is midway. */
export function latenessReader(): (market: TradedMarket, trade: Trade) => number {
  const sessions = new Map<string, ReturnType<typeof sessionOf>>();
  return ({ instrument }, { tradeDate, executedAt }) => {
    if (executedAt === null) return 0.5;
    const key = `${instrument.timeZone} ${instrument.type} ${tradeDate}`;
    const session = sessions.get(key) ?? sessionOf(instrument, tradeDate);
    sessions.set(key, session);
    const elapsed = (executedAt - session.opensAt) / (session.closesAt - session.opensAt);
    return Math.sqrt(Math.min(Math.max(elapsed, 0), 1));
  };
}

/** For each traded symbol, over the days from the trader's first trade to their last. */
export function* chancesOf(judgements: readonly Judgement[]): Work<Chances> {
  const dayAt = (index: number): Day => judgements.at(index)?.trades[0].tradeDate ?? '';
  const chances = new Map<TradedMarket, DayChances>();
  for (const { market } of judgements)
    if (market && !chances.has(market))
      chances.set(market, yield* chancesIn(market, dayAt(0), dayAt(-1)));
  return chances;
}
