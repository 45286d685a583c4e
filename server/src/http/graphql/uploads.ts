import type { IncomingMessage, ServerResponse } from 'node:http';
import { GraphQLError } from 'graphql';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../domain/imports/limits.ts';
import { MAX_REQUEST_BYTES, refuseBody } from '../body-limit.ts';
import type { GraphqlHandler } from './graphql-handler.ts';

/** The file, and beside it what any other request may hold. */
export const MAX_UPLOAD_BYTES = MAX_FILE_BYTES + MAX_REQUEST_BYTES;

export function isUpload({ method, headers }: IncomingMessage): boolean {
  // With a comma, the handler could take the header for a list of types, and the body for JSON.
  return (
    method === 'POST' && /^multipart\/form-data\s*;[^,]*$/i.test(headers['content-type'] ?? '')
  );
}

/** One that says that it is too large is refused before it is read. */
export function serveUpload(
  handler: GraphqlHandler,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  if (Number(request.headers['content-length'] ?? 0) <= MAX_UPLOAD_BYTES) {
    void handler(request, response);
    return;
  }
  refuseBody(response, new GraphQLError(FILE_TOO_LARGE, { extensions: { code: 'REFUSED' } }));
}
