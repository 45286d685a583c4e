import type { Broker } from '../../ports/broker.ts';
import type { Clock } from '../../ports/clock.ts';
import { Turns } from '../turns.ts';

const MAX_IN_LINE = 100;

/** What one process holds for paper trading. */
export interface Trading {
  builtIn(accountId: string): Broker;
  /** The owner's, for real symbols; null where the built-in broker serves them. */
  alpaca: Broker | null;
  /** For how long an order has gone unanswered, which market time cannot tell. */
  realClock: Clock;
  /**
   * A user's orders go one after another, so that each is judged on exact figures. Safety does not
   * rest on this but on the database's lock, which other processes share.
   */
  turns: Turns;
}

export function createTrading(parts: Omit<Trading, 'turns'>): Trading {
  const whenFull = `${MAX_IN_LINE} of your orders are waiting for their turn. Try again shortly.`;
  return { ...parts, turns: new Turns(MAX_IN_LINE, whenFull) };
}
