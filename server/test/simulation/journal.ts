/** What histories are counted for. Each must occur, or the simulation has stopped testing it. */
export const HAPPENINGS = [
  'requests to place an order',
  'duplicate requests',
  'orders that reached the broker',
  'protective stops among them',
  'refusals by the order cap',
  'refusals by the daily cap',
  'refusals for cash',
  'refusals of a short',
  'fills',
  'partial fills among them',
  'orders cancelled',
  'orders expired',
  'orders rejected by the broker',
  'orders given up as never sent',
  'requests dropped',
  'replies dropped',
  'replies of 429',
  'replies of 5xx',
  'orders taken with no answer',
  'orders that arrived after their timeout',
  'orders that were slow to show',
  'switches between the instances mid-call',
  'stalls of over a minute mid-call',
  'crashes before a broker call',
  'crashes after a broker call',
  'crashes before a database write',
  'crashes after a database write',
  'crashes at a database read',
  'day changes',
] as const;
export type Happening = (typeof HAPPENINGS)[number];

export type Breach =
  | 'two orders for one intent'
  | 'order cap'
  | 'daily cap'
  | 'cash'
  | 'short'
  | 'records differ'
  | 'stop missing'
  | 'unexpected error';

/** The record of one history. */
export class Journal {
  readonly counts = new Map<Happening, number>();
  /** The first of each kind. */
  readonly breaches = new Map<Breach, string>();
  readonly lines: string[] = [];

  count(happening: Happening, times = 1): void {
    this.counts.set(happening, (this.counts.get(happening) ?? 0) + times);
  }

  note(line: string): void {
    this.lines.push(line);
  }

  breach(kind: Breach, detail: string): void {
    if (this.breaches.has(kind)) return;
    this.breaches.set(kind, detail);
    this.note(`BREACH, ${kind}: ${detail}`);
  }
}
