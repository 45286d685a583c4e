import {
  createSourceEventStream,
  execute,
  getOperationAST,
  getVariableValues,
  locatedError,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import type { Caller } from '../../services/users/caller.ts';
import { audienceOf } from './audience.ts';
import { SharedResults } from './shared-results.ts';

const DONE = { done: true, value: undefined } as const;

/** A stream that fails ends with its error as a result, which either transport can carry. */
function resultsOf(
  stream: AsyncIterable<unknown>,
  resultOf: (event: unknown) => Promise<ExecutionResult>,
): AsyncIterableIterator<ExecutionResult> {
  const events = stream[Symbol.asyncIterator]();
  let failed = false;
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    async next() {
      if (failed) return DONE;
      try {
        const step = await events.next();
        return step.done ? DONE : { done: false, value: await resultOf(step.value) };
      } catch (error) {
        failed = true;
        await events.return?.();
        return { done: false, value: { errors: [locatedError(error, undefined)] } };
      }
    },
    async return() {
      await events.return?.();
      return DONE;
    },
  };
}

function isWellFormed({ schema, document, operationName, variableValues }: ExecutionArgs) {
  const operation = getOperationAST(document, operationName);
  if (!operation) return false;
  const definitions = operation.variableDefinitions ?? [];
  return !getVariableValues(schema, definitions, variableValues ?? {}, { maxErrors: 1 }).errors;
}

/**
 * Each subscriber is checked, and follows its own stream at its own pace. But an event is executed
 * once for each audience, so that SQL does not grow with the number of subscribers.
 */
export function useSharedExecution(): Plugin<{ caller?: Caller }> {
  const shared = new SharedResults();

  async function subscribe(args: ExecutionArgs, audience: string | null) {
    const stream = await createSourceEventStream(args);
    if (!isAsyncIterable(stream)) return stream;
    const alone = async (event: unknown) => execute({ ...args, rootValue: event });
    if (audience === null) return resultsOf(stream, alone);
    const together = shared.join(audience, alone);
    return resultsOf(stream, (event) => (event instanceof Object ? together(event) : alone(event)));
  }

  return {
    onSubscribe({ args, setSubscribeFn }) {
      const { caller } = args.contextValue;
      // Yoga's own executor answers a bad request, with its HTTP status.
      if (caller && isWellFormed(args))
        setSubscribeFn((given: ExecutionArgs) => subscribe(given, audienceOf(given, caller)));
    },
  };
}
