import { Readable } from 'node:stream';
import type { EventLog } from '../../db/events/event-log.ts';
import type { TextDelta } from '../../domain/runs/run-event.ts';
import type { TextRelay } from './run-text.ts';

/** A watcher who falls this far behind misses text; the finished report replaces it anyway. */
const MAX_WAITING_DELTAS = 1000;

/** The run's text from now until the run ends. */
export function followText(
  { events, text }: { events: EventLog; text: TextRelay },
  runId: string,
  signal: AbortSignal,
): AsyncIterable<TextDelta> {
  const deltas = new Readable({ objectMode: true, read() {} });
  const unwatch = text.watch(runId, (delta) => {
    if (deltas.readableLength < MAX_WAITING_DELTAS) deltas.push(delta);
  });
  void events.runEnded(runId, signal).finally(() => {
    unwatch();
    deltas.push(null);
  });
  return deltas;
}
