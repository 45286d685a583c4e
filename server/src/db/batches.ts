import { setTimeout as sleep } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { SECOND_MS } from '../domain/time/instant.ts';

const MAX_BATCH = 200;
/** A batch on a connection that has died in silence must not hold up all later ones. */
const LONGEST_WAIT_MS = SECOND_MS;

/**
 * Turns many like statements into one. A batch leaves at the end of the tick, or else once the one
 * before it is back, so batches grow with the load and a lone request waits for nothing. `apartMs` is
 * the least time between two batches.
 */
export function inBatches<Request, Answer>(
  send: (requests: readonly Request[]) => Promise<Answer[]>,
  apartMs = 0,
): (request: Request) => Promise<Answer> {
  let last: Promise<unknown> = Promise.resolve();
  const loader = new DataLoader<Request, Answer>(
    (requests) => {
      const answers = send(requests);
      const returned = new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, LONGEST_WAIT_MS);
        const back = () => {
          clearTimeout(timer);
          resolve();
        };
        answers.then(back, back);
      });
      last = apartMs > 0 ? Promise.all([returned, sleep(apartMs)]) : returned;
      return answers;
    },
    {
      cache: false,
      maxBatchSize: MAX_BATCH,
      batchScheduleFn: (dispatch) => void last.then(() => process.nextTick(dispatch)),
    },
  );
  return (request) => loader.load(request);
}

/** As `inBatches`, for writes, which have no answer and fail together. */
export function writeInBatches<Request>(
  write: (requests: readonly Request[]) => Promise<unknown>,
): (request: Request) => Promise<void> {
  return inBatches<Request, void>(async (requests) => {
    await write(requests);
    return requests.map(() => undefined);
  });
}
