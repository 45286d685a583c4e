import { nullIfExpected, UnavailableError } from '../../domain/failures/refusals.ts';
import type { RunEvent, RunEventType } from '../../domain/runs/run-event.ts';
import type { Run } from '../../domain/runs/run.ts';
import { stepsOf } from '../../domain/runs/steps.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { encodeGlobalID } from '../../graphql/global-id.ts';
import { awaitRun } from '../../services/runs/await-run.ts';
import { cancelRun } from '../../services/runs/cancel-run.ts';
import { readOutcome } from '../../services/runs/read-outcome.ts';
import type { Call } from '../tool.ts';
import { runOf } from './run-output.ts';

const ENDINGS: Partial<Record<RunEventType, string>> = {
  NODE_COMPLETED: 'done',
  NODE_FAILED: 'failed',
};

/** One step of progress for the start, and one for each node that ends. */
function progressOf(run: Run, { report }: Call): (event: RunEvent) => void {
  const total = stepsOf(run, []).length;
  const ended = new Set<string>();
  report({ progress: 0, total, message: `Following ${encodeGlobalID('Run', run.id)}` });
  return ({ type, symbol, node }) => {
    const step = [symbol, node].filter(Boolean).join(' ');
    const word = ENDINGS[type];
    if (word !== undefined && !ended.has(step))
      report({ progress: ended.add(step).size, total, message: `${step} ${word}` });
  };
}

/** Reports progress until the run ends, the time is up, or no reply is awaited. */
export async function waitForRun(run: Run, waitSeconds: number, call: Call): Promise<void> {
  if (waitSeconds === 0) return;
  const wait = { waitMs: waitSeconds * SECOND_MS, signal: call.abandoned };
  await awaitRun(call.desk, run.id, wait, progressOf(run, call));
}

/** For the call that started the run. Cancelling that call cancels the run, and a failed run fails it. */
export async function seeThrough(run: Run, waitSeconds: number, call: Call) {
  const { desk, viewer } = call;
  await waitForRun(run, waitSeconds, call);
  if (call.cancelled.aborted) await cancelRun(desk, viewer.id, run.id).catch(nullIfExpected);
  const reply = runOf(await readOutcome(desk, viewer.id, run.id));
  if (reply.status !== 'FAILED') return reply;
  const causes = new Set(reply.failures.map(({ message }) => message));
  throw new UnavailableError([`The run ${reply.run_id} failed.`, ...causes].join(' '));
}
