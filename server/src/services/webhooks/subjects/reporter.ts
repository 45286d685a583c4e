import type { StoredEvent } from '../../../db/events/read-events.ts';
import type { Report } from '../../../domain/webhooks/message.ts';
import type { Desk } from '../../desk.ts';

export type ReportDesk = Pick<Desk, 'prisma' | 'clock' | 'practice' | 'logger'>;

/** Tells of an event's subject as it is now. Null if that is gone. */
export type Reporter = (desk: ReportDesk, event: StoredEvent) => Promise<Report | null>;

/** `PARTIALLY_FILLED` is `partially filled`. */
export const inWords = (value: string) => value.toLowerCase().replaceAll('_', ' ');

export const sentences = (...parts: (string | null | undefined | false)[]) =>
  parts.filter(Boolean).join(' ');

const SYMBOLS_NAMED = 5;

export function someOf(symbols: readonly string[]): string {
  const more = symbols.length - SYMBOLS_NAMED;
  return symbols.slice(0, SYMBOLS_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Completes "The scan …", and likewise for other long work. */
export const PROGRESS = {
  QUEUED: 'is waiting to start',
  RUNNING: 'is under way',
  COMPLETED: 'has finished',
  FAILED: 'failed',
  CANCELLED: 'was cancelled',
  SKIPPED: 'was skipped',
};
