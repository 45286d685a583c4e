import type { IncomingMessage } from 'node:http';
import { GraphQLError, type ExecutionResult } from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import { IdentityError } from '../../domain/accounts/identity-error.ts';
import type { Accounts } from '../../services/accounts/accounts.ts';
import type { Caller } from '../../services/users/caller.ts';
import { identify, type ConnectionParams } from '../callers/identify.ts';

/** What Yoga is given for an operation. For a socket's, `req` is the upgrade. */
export interface Incoming {
  req: IncomingMessage;
  connectionParams?: ConnectionParams;
}

type Results = AsyncIterableIterator<ExecutionResult>;

/** Asked anew for each operation, since a socket outlasts a change of access. */
export async function callerOf(accounts: Accounts, incoming: Incoming): Promise<Caller> {
  try {
    return await identify(accounts, incoming.req.headers, incoming.connectionParams);
  } catch (error) {
    if (!(error instanceof IdentityError)) throw error;
    const { message, code, status } = error;
    const headers = status === 401 ? { 'WWW-Authenticate': 'Bearer' } : undefined;
    throw new GraphQLError(message, { extensions: { code, http: { status, headers } } });
  }
}

/** The same results until the caller's access ends, and then one error that says why. */
function whileAllowed(accounts: Accounts, caller: Caller, source: Results): Results {
  let last: ExecutionResult | null = null;
  let ended = false;
  // Not Promise.race, which would keep a reaction for each result until the subscription ends.
  let interrupt: ((step: IteratorResult<ExecutionResult>) => void) | null = null;

  const stopWatching = accounts.watch(caller, (reason) => {
    const value = {
      errors: [new GraphQLError(reason, { extensions: { code: 'UNAUTHENTICATED' } })],
    };
    ended = true;
    if (interrupt) interrupt({ done: false, value });
    else last = value;
    source.return?.().catch(() => {});
  });

  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    async next() {
      if (ended) {
        const value = last;
        last = null;
        return value ? { done: false, value } : { done: true, value: undefined };
      }
      try {
        const step = await new Promise<IteratorResult<ExecutionResult>>((resolve, reject) => {
          interrupt = resolve;
          source.next().then(resolve, reject);
        });
        if (step.done) stopWatching();
        return step;
      } catch (error) {
        stopWatching();
        throw error;
      } finally {
        interrupt = null;
      }
    },
    async return() {
      stopWatching();
      await source.return?.();
      return { done: true, value: undefined };
    },
  };
}

/** Refuses a stranger before the body is read, and ends a subscription with its key or session. */
export function useCaller(
  accounts: Accounts,
  admit: (caller: Caller, request: IncomingMessage) => void,
): Plugin<{ caller?: Caller }, Incoming> {
  return {
    async onRequestParse({ serverContext }) {
      admit(await callerOf(accounts, serverContext), serverContext.req);
    },
    onSubscribe({ args }) {
      const { caller } = args.contextValue;
      if (!caller?.credential) return undefined;
      return {
        onSubscribeResult({ result, setResult }) {
          if (isAsyncIterable(result)) setResult(whileAllowed(accounts, caller, result));
        },
      };
    },
  };
}
