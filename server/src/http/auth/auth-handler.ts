import type { IncomingMessage, ServerResponse } from 'node:http';
import { IdentityError } from '../../domain/accounts/identity-error.ts';
import { InvalidInputError, NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { TooManyAttemptsError } from '../../services/accounts/attempts.ts';
import type { Desk } from '../../services/desk.ts';
import { AUTH_ROUTES, type AuthReply } from './auth-routes.ts';
import { foreignness } from '../callers/request-guard.ts';
import { recordOf } from '../monitoring/request-record.ts';

export const AUTH_PREFIX = '/auth/';

function failureOf(error: unknown) {
  if (error instanceof IdentityError) return error;
  const message = error instanceof Error ? error.message : '';
  if (error instanceof InvalidInputError) return { status: 400, code: 'INVALID_INPUT', message };
  if (error instanceof RefusedError) return { status: 403, code: 'REFUSED', message };
  if (error instanceof NotFoundError) return { status: 404, code: 'NOT_FOUND', message };
  return null;
}

function send(response: ServerResponse, status: number, { body, cookies = [] }: AuthReply): void {
  response
    .writeHead(status, {
      'Content-Type': 'application/json; charset=utf-8',
      'Cache-Control': 'no-store',
      'Set-Cookie': cookies,
    })
    .end(JSON.stringify(body));
}

/** Signing in and out, and the links that make an account. It never rejects. */
export async function serveAuth(
  desk: Desk,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const record = recordOf(request);
  record.route = 'auth';
  try {
    // The listener lets in anything that looks like a key, which counts for nothing here.
    const foreign = foreignness(request.headers, desk.accounts.signIn);
    if (foreign !== null) throw new IdentityError(foreign, 'FORBIDDEN');
    const route = AUTH_ROUTES.get(`${request.method} ${request.url?.split('?')[0]}`);
    if (!route) throw new NotFoundError('No sign-in route has this method and path.');
    record.operation = request.url?.split('?')[0];
    send(response, 200, await route(desk, request));
  } catch (err) {
    const failure = failureOf(err);
    if (!failure && !request.errored)
      desk.logger.error({ err, requestId: record.id }, 'A sign-in request failed');
    if (err instanceof TooManyAttemptsError)
      response.setHeader('Retry-After', err.retryAfterSeconds);
    request.resume();
    const { code = 'INTERNAL_SERVER_ERROR', message = 'Unexpected error.' } = failure ?? {};
    record.codes.add(code);
    const requestId = failure ? undefined : record.id;
    send(response, failure?.status ?? 500, { body: { code, message, requestId } });
  }
}
