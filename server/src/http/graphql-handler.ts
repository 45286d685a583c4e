import { GraphQLError } from 'graphql';
import { createYoga, maskError } from 'graphql-yoga';
import { createContext } from '../graphql/context.ts';
import { codeOf } from '../graphql/errors.ts';
import { schema } from '../graphql/schema.ts';
import type { Logger } from '../ports/logger.ts';
import type { Desk } from '../services/desk.ts';
import { callerOf, useCaller, type Incoming } from './caller-plugin.ts';
import { useSharedExecution } from './delivery/shared-execution.ts';
import { useSlowStreams } from './delivery/slow-streams.ts';
import { GRAPHIQL_TABS } from './graphiql-tabs.ts';

export const GRAPHQL_PATH = '/graphql';
export const MAX_REQUEST_BYTES = 1024 * 1024;

/** An expected failure keeps its message and gains a code. Any other is logged and hidden. */
function presentError(error: unknown, message: string, logger: Logger): Error {
  const raised = error instanceof GraphQLError ? error : undefined;
  const cause = raised?.originalError ?? error;
  const code = codeOf(cause);
  if (code !== undefined && cause instanceof Error) {
    return new GraphQLError(cause.message, {
      nodes: raised?.nodes,
      path: raised?.path,
      extensions: { code },
    });
  }
  const masked = maskError(error, message, false);
  if (masked !== error) logger.error({ err: cause }, 'A GraphQL operation failed');
  return masked;
}

export function createGraphqlHandler(
  desk: Desk,
  logger: Logger,
  maxRequestBodySize = MAX_REQUEST_BYTES,
) {
  return createYoga<Incoming>({
    schema,
    graphqlEndpoint: GRAPHQL_PATH,
    context: async (incoming) => createContext(desk, await callerOf(desk.accounts, incoming)),
    plugins: [useSharedExecution(), useSlowStreams(desk), useCaller(desk.accounts)],
    maskedErrors: { maskError: (error, message) => presentError(error, message, logger) },
    maxRequestBodySize,
    cors: false,
    landingPage: false,
    logging: false,
    graphiql: { title: 'Candor API', subscriptionsProtocol: 'WS', defaultTabs: GRAPHIQL_TABS },
    // This page needs no CDN, and so is 9 MB: it is loaded when first asked for.
    renderGraphiQL: async (options) =>
      (await import('@graphql-yoga/render-graphiql')).renderGraphiQL(options),
  });
}

export type GraphqlHandler = ReturnType<typeof createGraphqlHandler>;
