import { Journal } from '../journal.ts';

/** What journeys are counted for. Each must occur, or the simulation has stopped testing it. */
export const OCCASIONS = [
  'sessions',
  'dry runs among them',
  'turns skipped',
  'buys',
  'sells on a decision',
  'sells at a stop',
  'stops checked across a split',
  'names held out',
  'names backfilled',
  'buys below the bar',
  'buys of what was held',
  'failed discoveries',
  'failed analyses',
  'crashes',
  'crashes beside an order',
  'stalled processes that woke after a takeover',
  'buys by hand just before an order',
  'sessions stopped by the trader',
  'sessions past their deadline',
  'pauses for drawdown',
  'pauses for drift',
  'pauses for failures',
] as const;
export type Occasion = (typeof OCCASIONS)[number];

export type Rule =
  | 'one session trades at a time'
  | 'one order for a symbol in a session'
  | 'no order once stopped'
  | 'a dry run orders nothing'
  | 'the schedule follows market hours'
  | 'held symbols lead the run'
  | 'cooldown and backfill'
  | 'the confidence bar'
  | 'never add to a position'
  | 'sells go first'
  | 'a crossed stop is sold'
  | 'only its own crossed position is sold'
  | 'a failed analysis trades nothing'
  | 'a decision that passes is ordered'
  | 'pauses'
  | 'the deadline'
  | 'the record is whole';

/** The record of one journey: the order path's own journal, and the autopilot's rules beside it. */
export class Log extends Journal {
  readonly occasions = new Map<Occasion, number>();
  /** The first breach of each. */
  readonly broken = new Map<Rule, string>();

  saw(occasion: Occasion, times = 1): void {
    this.occasions.set(occasion, (this.occasions.get(occasion) ?? 0) + times);
  }

  require(holds: boolean, rule: Rule, detail: string): void {
    if (!holds && !this.broken.has(rule)) this.broken.set(rule, detail);
  }

  get failures(): string[] {
    return [...this.broken, ...this.breaches].map(([rule, detail]) => `${rule} (${detail})`);
  }
}
