import type { ServerResponse } from 'node:http';
import type { ExecutionResult } from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { watchSilence, type SilenceNeeds } from './silence.ts';

/** For the reason to be read. It is also how long `ws` waits for the answer to a close. */
const LAST_WORDS_MS = 30 * SECOND_MS;
const DONE = { done: true, value: undefined } as const;

/** Yoga asks for a result only when the socket has room, so one that stops asking is not being read. */
function whileRead(
  needs: SilenceNeeds,
  stream: AsyncIterable<ExecutionResult>,
  response: ServerResponse,
): AsyncIterableIterator<ExecutionResult> {
  const results = stream[Symbol.asyncIterator]();
  let asking = false;
  let lastWords: ExecutionResult[] | null = null;
  let deadline: NodeJS.Timeout | undefined;
  const release = async () => results.return?.();
  const silence = watchSilence(needs, {
    look() {
      if (asking && !response.writableNeedDrain) silence.heard();
    },
    giveUp(reason) {
      lastWords = [{ errors: [reason] }];
      deadline = setTimeout(() => response.destroy(), LAST_WORDS_MS).unref();
      release().catch(() => {});
    },
  });
  function close(): void {
    silence.stop();
    clearTimeout(deadline);
    release().catch(() => {});
  }
  if (response.closed) close();
  else response.once('close', close);

  function farewell(): IteratorResult<ExecutionResult> {
    const value = lastWords?.pop();
    return value ? { done: false, value } : DONE;
  }

  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    async next() {
      if (lastWords) return farewell();
      silence.heard();
      asking = true;
      const step = await results.next();
      asking = false;
      return step.done ? farewell() : step;
    },
    return: () => release().then(() => DONE),
  };
}

/** Ends an event stream that is not being read, with the reason as its last result. */
export function useSlowStreams(needs: SilenceNeeds): Plugin<object, { res?: ServerResponse }> {
  return {
    onResultProcess(payload) {
      const {
        result,
        serverContext: { res },
      } = payload;
      if (res && isAsyncIterable(result)) payload.setResult(whileRead(needs, result, res));
    },
  };
}
