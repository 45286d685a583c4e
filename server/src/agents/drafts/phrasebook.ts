import type { MoveCause } from '../../domain/moves/move.ts';

/** COUNTER_MARKET: the market is the cause, but this price does not go its way, as with the VIX. */
export type Situation = MoveCause | 'COUNTER_MARKET';
type Direction = 'rise' | 'fall';
type Lines = Record<Direction, readonly [string, ...string[]]>;

/**
 * One voice's lines under the RULES engine. They state no figure and no fact about the company, and
 * must be true of any move with their direction and cause, even one that took several days.
 * In braces, code fills in `{subject}`,
 * `{size}` ("24.37%"), `{when}` ("on May 25, 2023") and `{event}` ("its earnings report").
 */
export interface Phrasebook {
  /** An X post is one line each of `moves`, `causes` and `maxims`, so these three are short. */
  moves: Lines;
  causes: Record<Situation, Lines>;
  maxims: Lines;
  /** The middle and the last paragraph of a LinkedIn post. */
  reflections: Record<Situation, Lines>;
  closings: Lines;
}
