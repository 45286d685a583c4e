import { GraphQLError } from 'graphql';
import { maskError } from 'graphql-yoga';
import { codeOf } from '../../graphql/errors.ts';
import type { Logger } from '../../ports/logger.ts';

/** An expected failure keeps its message and gains a code. Any other is logged and hidden. */
export function presentError(
  error: unknown,
  message: string,
  requestId: string | undefined,
  logger: Logger,
): Error {
  const raised = error instanceof GraphQLError ? error : undefined;
  const cause = raised?.originalError ?? error;
  const at = { nodes: raised?.nodes, path: raised?.path };
  const code = codeOf(cause);
  if (code !== undefined && cause instanceof Error)
    return new GraphQLError(cause.message, { ...at, extensions: { code } });

  const masked = maskError(error, message, false);
  if (masked === error) return masked;
  logger.error({ err: cause, requestId }, 'A GraphQL operation failed');
  const extensions = masked instanceof GraphQLError ? masked.extensions : {};
  return new GraphQLError(message, { ...at, extensions: { ...extensions, requestId } });
}
