import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Caller } from '../../services/users/caller.ts';

export const REQUEST_ID_HEADER = 'x-request-id';

/** A path is never logged or counted, since it can hold a token or an incognito run's id. */
export type Route = 'graphql' | 'sse' | 'graphql-ws' | 'mcp' | 'auth' | 'export' | 'probe' | 'app';

/** What is logged and counted of one HTTP request, or of one operation on a socket. */
export interface RequestRecord {
  readonly id: string;
  readonly startedAt: number;
  route: Route;
  method?: string;
  caller?: Caller;
  /** Its kind and name, as `query Runs`, or `tool get_quote`. */
  operation?: string;
  /** The root fields that it selects. */
  fields?: string[];
  /** Of the errors in its replies. */
  readonly codes: Set<string>;
}

export function openRecord(route: Route, id: string = randomUUID()): RequestRecord {
  return { id, route, startedAt: performance.now(), codes: new Set() };
}

const records = new WeakMap<IncomingMessage, RequestRecord>();

/** It keeps the id that a proxy or a client gave, so that their logs and Candor's can be joined. */
export function recordOf(request: IncomingMessage): RequestRecord {
  const known = records.get(request);
  if (known) return known;
  const given = request.headers[REQUEST_ID_HEADER];
  const usable = typeof given === 'string' && /^[ -~]{1,128}$/.test(given);
  const record = openRecord('app', usable ? given : undefined);
  record.method = request.method;
  records.set(request, record);
  return record;
}
