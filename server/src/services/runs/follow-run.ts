import { FINAL_EVENT_TYPES, type RunEvent, type TextDelta } from '../../domain/runs/run-event.ts';
import type { Desk } from '../desk.ts';
import { deltaStream } from './delta-stream.ts';

type Needs = Pick<Desk, 'events' | 'text' | 'incognito'>;

export function followEvents(
  { events, incognito }: Needs,
  runId: string,
  after: number,
  signal: AbortSignal,
): AsyncGenerator<RunEvent> {
  return incognito.find(runId)?.follow(after, signal) ?? events.followRun(runId, after, signal);
}

async function runEnded(needs: Needs, runId: string, signal: AbortSignal): Promise<void> {
  for await (const { type } of followEvents(needs, runId, 0, signal))
    if (FINAL_EVENT_TYPES.includes(type)) return;
}

/** The run's text from now until the run ends. */
export function followText(
  needs: Needs,
  runId: string,
  signal: AbortSignal,
): AsyncIterable<TextDelta> {
  const { deltas, end } = deltaStream<TextDelta>(
    (onDelta) =>
      needs.incognito.find(runId)?.watchText(onDelta) ?? needs.text.watch(runId, onDelta),
  );
  void runEnded(needs, runId, signal).finally(end);
  return deltas;
}
