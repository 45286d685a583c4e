import { GraphQLError, type ExecutionArgs } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { MAX_REQUEST_BYTES, type GraphqlHandler } from './graphql-handler.ts';

type Enveloped = ReturnType<GraphqlHandler['getEnveloped']>;

/** graphql-ws through Yoga's own pipeline, so that both transports get the same context and plugins. */
export function createSocketServer(yoga: GraphqlHandler) {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });
  const pipelines = new WeakMap<ExecutionArgs, Enveloped>();
  const pipelineOf = (args: ExecutionArgs) => {
    const pipeline = pipelines.get(args);
    if (!pipeline) throw new Error('An operation skipped onSubscribe');
    return pipeline;
  };

  /* oxlint-disable typescript/no-unsafe-return, typescript/no-unsafe-assignment, typescript/no-unsafe-argument -- Envelop types its whole pipeline as `any`. */
  const server = useServer(
    {
      execute: (args) => pipelineOf(args).execute(args),
      subscribe: (args) => pipelineOf(args).subscribe(args),
      async onSubscribe({ connectionParams }, _id, params) {
        const pipeline = yoga.getEnveloped({ connectionParams, params });
        try {
          const args: ExecutionArgs = {
            schema: pipeline.schema,
            document: pipeline.parse(params.query),
            operationName: params.operationName,
            variableValues: params.variables,
            contextValue: await pipeline.contextFactory(),
          };
          const errors: GraphQLError[] = pipeline.validate(args.schema, args.document);
          pipelines.set(args, pipeline);
          return errors.length > 0 ? errors : args;
        } catch (error) {
          // One mistyped operation must not close the socket under the others.
          if (error instanceof GraphQLError) return [error];
          throw error;
        }
      },
    },
    sockets,
  );
  /* oxlint-enable typescript/no-unsafe-return, typescript/no-unsafe-assignment, typescript/no-unsafe-argument */

  return {
    sockets,
    async close() {
      const disposed = server.dispose();
      for (const socket of sockets.clients) socket.terminate();
      await disposed;
    },
  };
}
