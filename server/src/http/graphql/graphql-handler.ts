import { createYoga } from 'graphql-yoga';
import { createContext, type Context } from '../../graphql/context.ts';
import { keptReads } from '../../graphql/kept-reads.ts';
import { operationLimits } from '../../graphql/limits/operation-limits.ts';
import { schema } from '../../graphql/schema.ts';
import type { Desk } from '../../services/desk.ts';
import type { Allowances } from '../callers/allowances.ts';
import { useStatedLimit } from '../body-limit.ts';
import { callerOf, useCaller, type Incoming } from './caller-plugin.ts';
import { useSharedExecution } from '../delivery/shared-execution.ts';
import { useSlowStreams } from '../delivery/slow-streams.ts';
import type { Monitor } from '../monitoring/monitor.ts';
import { noteErrors, operationRecord, recordIn } from '../monitoring/operation-record.ts';
import { presentError } from './present-error.ts';
import { recordOf } from '../monitoring/request-record.ts';
import { useSubscriptionLimit } from './subscription-limit.ts';

export const GRAPHQL_PATH = '/graphql';

const FRESH_MS = 100;

/** The caller that was let in before the body was read, unless the body was slow: its key may have been revoked since. */
function freshCaller(incoming: Incoming) {
  const record = recordIn(incoming);
  return record && performance.now() - record.startedAt < FRESH_MS ? record.caller : undefined;
}

/** With no `bodyLimit`, whoever calls it has bounded the body. */
export function createGraphqlHandler(
  desk: Desk,
  { logger, metrics }: Monitor,
  allowances: Allowances,
  bodyLimit: number | null,
) {
  function maskError(error: unknown, message: string, _isDev?: boolean, context?: unknown) {
    const record = recordIn(context);
    const presented = presentError(error, message, record?.id, logger);
    noteErrors(record, [presented]);
    return presented;
  }

  return createYoga<Incoming, Context>({
    schema,
    graphqlEndpoint: GRAPHQL_PATH,
    context: async (incoming) =>
      createContext(desk, freshCaller(incoming) ?? (await callerOf(desk.accounts, incoming))),
    plugins: [
      useSharedExecution(),
      operationRecord,
      operationLimits,
      keptReads,
      useSubscriptionLimit(allowances, metrics),
      useSlowStreams(desk),
      useCaller(desk.accounts, (caller, req) => allowances.admit(caller, recordOf(req))),
      bodyLimit !== null && useStatedLimit(bodyLimit),
    ],
    maskedErrors: { maskError },
    maxRequestBodySize: bodyLimit ?? false,
    requestId: false,
    cors: false,
    landingPage: false,
    logging: false,
    graphiql: false,
  });
}

export type GraphqlHandler = ReturnType<typeof createGraphqlHandler>;
