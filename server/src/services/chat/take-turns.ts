import { RefusedError } from '../../domain/failures/refusals.ts';

/** More than a person has tabs open; beyond it, a script is piling up model calls. */
const MAX_IN_LINE = 10;

const lines = new Map<string, { last: Promise<unknown>; length: number }>();

/** One question about a run at a time in this process, so each sees the replies and charges before it. */
export async function inTurn<Result>(runId: string, work: () => Promise<Result>): Promise<Result> {
  const line = lines.get(runId) ?? { last: Promise.resolve(), length: 0 };
  if (line.length >= MAX_IN_LINE)
    throw new RefusedError(`${MAX_IN_LINE} questions about this run are waiting for a reply.`);
  const result = line.last.then(work, work);
  line.last = result;
  line.length += 1;
  lines.set(runId, line);
  try {
    return await result;
  } finally {
    line.length -= 1;
    if (line.length === 0) lines.delete(runId);
  }
}
