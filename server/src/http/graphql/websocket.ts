import { GraphQLError, type ExecutionArgs } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { isAsyncIterable } from 'graphql-yoga';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Desk } from '../../services/desk.ts';
import { admitSocket } from './admit-socket.ts';
import type { Allowances } from '../callers/allowances.ts';
import { MAX_REQUEST_BYTES, StatedLimitSocket } from '../body-limit.ts';
import { SocketOutlet } from '../delivery/socket-outlet.ts';
import type { GraphqlHandler } from './graphql-handler.ts';
import type { Monitor } from '../monitoring/monitor.ts';
import { socketRecords } from '../monitoring/socket-records.ts';

/** The outlet pings instead: graphql-ws would take a reader with a backlog for a dead one. */
const NO_PINGS = 0;

type Enveloped = ReturnType<GraphqlHandler['getEnveloped']>;

/** graphql-ws through Yoga's own pipeline, so that both transports get the same context and plugins. */
export function createSocketServer(
  yoga: GraphqlHandler,
  desk: Desk,
  monitor: Monitor,
  allowances: Allowances,
) {
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_REQUEST_BYTES,
    WebSocket: StatedLimitSocket,
  });
  const records = socketRecords(monitor);
  sockets.on('headers', records.announce);
  const outlets = new WeakMap<WebSocket, SocketOutlet>();
  sockets.on('connection', (socket, request) =>
    outlets.set(socket, new SocketOutlet(desk, socket, request.socket)),
  );
  const pipelines = new WeakMap<ExecutionArgs, Enveloped>();
  const pipelineOf = (args: ExecutionArgs) => {
    const pipeline = pipelines.get(args);
    if (!pipeline) throw new Error('An operation skipped onSubscribe');
    return pipeline;
  };

  /* oxlint-disable typescript/no-unsafe-return, typescript/no-unsafe-assignment, typescript/no-unsafe-argument -- Envelop types its whole pipeline as `any`. */
  const server = useServer(
    {
      onConnect: ({ extra, connectionParams }) =>
        admitSocket(desk.accounts, extra, connectionParams),
      execute: (args) => pipelineOf(args).execute(args),
      subscribe: (args) => pipelineOf(args).subscribe(args),
      async onSubscribe({ connectionParams, extra }, _id, params) {
        const record = records.open(extra.request, params);
        const pipeline = yoga.getEnveloped({ req: extra.request, connectionParams, params });
        try {
          const contextValue = await pipeline.contextFactory();
          allowances.admit(contextValue.caller, record);
          const args: ExecutionArgs = {
            schema: pipeline.schema,
            document: pipeline.parse(params.query),
            operationName: params.operationName,
            variableValues: params.variables,
            contextValue,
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
      onError: (_socket, _id, params, errors) => records.end(params, errors),
      onComplete: (_socket, _id, params) => records.end(params),
      onOperation: ({ extra }, id, _params, _args, result) =>
        isAsyncIterable(result) ? outlets.get(extra.socket)?.carry(id, result) : undefined,
    },
    sockets,
    NO_PINGS,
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
