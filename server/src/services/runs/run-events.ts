import type { Transaction } from '../../db/database.ts';
import { appendEvent, type NewEvent } from '../../db/events/append-event.ts';
import type { RunEvent } from '../../domain/runs/run-event.ts';
import type { RunPurpose } from '../../domain/runs/run.ts';

export interface OwnedRun {
  id: string;
  ownerId: string;
  purpose: RunPurpose;
  symbols: string[];
}

export type NewRunEvent = Pick<RunEvent, 'type'> &
  Partial<Pick<RunEvent, 'node' | 'symbol' | 'message'>>;

export function runEvent(run: OwnedRun, event: NewRunEvent): NewEvent {
  const symbols = event.symbol ? [event.symbol] : run.symbols;
  const ownerId = run.purpose === 'NEWSROOM' ? null : run.ownerId;
  return { ...event, topic: 'RUN', subjectId: run.id, ownerId, symbols };
}

export function appendRunEvent(
  transaction: Transaction,
  run: OwnedRun,
  event: NewRunEvent,
): Promise<void> {
  return appendEvent(transaction, runEvent(run, event));
}
