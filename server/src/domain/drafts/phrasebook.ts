import type { MoveCause } from '../moves/move.ts';

/** COUNTER_MARKET: the market is the cause, but this price does not go its way, as with the VIX. */
export type Situation = MoveCause | 'COUNTER_MARKET';
export type Direction = 'rise' | 'fall';
export type Lines = Record<Direction, readonly [string, ...string[]]>;

/**
 * One voice's lines under the RULES engine. They state no figure and no fact about the company, and
 * must be true of any move with their direction and cause, even one that took several days.
 * In braces, code fills in `{subject}`, `{size}` ("24.37%"), `{when}` ("on May 25, 2023"),
 * `{event}` ("its earnings report") and `{movers}` ("AAPL fell 9.25% and NKE fell 14.44%").
 */
export interface Phrasebook {
  /** An X post is one line each of `moves`, `causes` and `maxims`, so these three are short. */
  moves: Lines;
  causes: Record<Situation, Lines>;
  maxims: Lines;
  /** Takes the place of the cause in the story of a day when the whole market moved. */
  movers: Lines;
  /** The middle and the last paragraph of a LinkedIn post. */
  reflections: Record<Situation, Lines>;
  closings: Lines;
}
