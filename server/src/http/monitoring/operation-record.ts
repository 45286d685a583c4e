import { IncomingMessage } from 'node:http';
import { getOperationAST, GraphQLError, Kind, type ExecutionArgs } from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import { recordOf, type RequestRecord } from './request-record.ts';

/** A client chooses these, so a line of the log holds only so much of them. */
const MAX_NAME_LENGTH = 100;
const MAX_FIELDS = 10;

/** An operation on a socket has a record of its own, which its `params` lead to. */
export const SOCKET_RECORDS = new WeakMap<object, RequestRecord>();

/** Takes any of Yoga's contexts. */
export function recordIn(context: unknown): RequestRecord | undefined {
  if (typeof context !== 'object' || context === null) return undefined;
  const { params, req }: { params?: unknown; req?: unknown } = context;
  const own =
    typeof params === 'object' && params !== null ? SOCKET_RECORDS.get(params) : undefined;
  return own ?? (req instanceof IncomingMessage ? recordOf(req) : undefined);
}

export function noteErrors(record: RequestRecord | undefined, errors: readonly Error[] = []): void {
  for (const error of errors) {
    const code = error instanceof GraphQLError ? error.extensions.code : undefined;
    record?.codes.add(typeof code === 'string' ? code : 'OTHER');
  }
}

function noteOperation({ args }: { args: ExecutionArgs }): void {
  const record = recordIn(args.contextValue);
  const operation = getOperationAST(args.document, args.operationName);
  if (!record || !operation) return;
  const name = operation.name?.value.slice(0, MAX_NAME_LENGTH);
  record.operation = name ? `${operation.operation} ${name}` : operation.operation;
  record.fields = operation.selectionSet.selections
    .slice(0, MAX_FIELDS)
    .flatMap((selection) => (selection.kind === Kind.FIELD ? selection.name.value : []));
}

/** Tells a request's record what was asked, and how it failed. */
export const operationRecord: Plugin = {
  onExecute: noteOperation,
  onSubscribe: noteOperation,
  onResultProcess({ result, serverContext }) {
    const record = recordIn(serverContext);
    if (!isAsyncIterable(result) && !Array.isArray(result)) noteErrors(record, result.errors);
    else if (record) record.route = 'sse';
  },
};
