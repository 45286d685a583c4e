import { createClient } from 'graphql-sse';
import { z } from 'zod';
import { PROFILE_HEADER } from '../../http/callers/credentials.ts';
import { CommandError, EXIT } from '../exit-codes.ts';
import { authorizationOf, type ReachedServer } from './reach-server.ts';
import { note } from '../terminal.ts';

const replySchema = z.object({
  data: z.unknown().optional(),
  errors: z.array(z.object({ message: z.string() })).optional(),
});

export interface ApiClient {
  /** Null when the server is the command's own, and so ends with it. */
  lastingUrl: string | null;
  request<Data>(
    query: string,
    variables: Record<string, unknown>,
    schema: z.ZodType<Data>,
  ): Promise<Data>;
  /** For a mutation with one `$input`, whose `file` this is. */
  upload<Data>(query: string, input: object, file: File, schema: z.ZodType<Data>): Promise<Data>;
  subscribe<Data>(
    query: string,
    variables: Record<string, unknown>,
    schema: z.ZodType<Data>,
  ): AsyncGenerator<Data>;
  close(): Promise<void>;
}

function dataOf<Data>(reply: unknown, schema: z.ZodType<Data>): Data {
  const { data, errors } = replySchema.parse(reply);
  if (errors?.[0]) throw new CommandError(errors[0].message, EXIT.failed);
  return schema.parse(data);
}

/** A proxy, or another program at CANDOR_URL, may answer in anything. */
function jsonOf(response: Response): Promise<unknown> {
  return response.json().catch(() => {
    const message = `${response.url} answered with the status ${response.status}, and not as Candor's API does.`;
    throw new CommandError(message, EXIT.failed);
  });
}

export function clientOf(server: ReachedServer, profile: 'owner' | 'demo'): ApiClient {
  const url = `${server.url}/graphql`;
  const headers = { [PROFILE_HEADER]: profile, ...authorizationOf(server) };
  const streams = createClient({
    url,
    headers,
    on: {
      connecting(again) {
        if (again) note('Lost the server. Trying again.');
      },
    },
  });
  const lost = (consequence = 'A run goes on when it is back.') =>
    new CommandError(`The server at ${server.url} stopped answering. ${consequence}`, EXIT.failed);
  return {
    lastingUrl: server.stop ? null : server.url,
    async request(query, variables, schema) {
      const init = {
        method: 'POST',
        headers: { ...headers, 'Content-Type': 'application/json' },
        body: JSON.stringify({ query, variables }),
      };
      const reply: unknown = await fetch(url, init).then(jsonOf, () => Promise.reject(lost()));
      return dataOf(reply, schema);
    },
    async upload(query, input, file, schema) {
      const body = new FormData();
      body.set(
        'operations',
        JSON.stringify({ query, variables: { input: { ...input, file: null } } }),
      );
      body.set('map', JSON.stringify({ file: ['variables.input.file'] }));
      body.set('file', file);
      const reply: unknown = await fetch(url, { method: 'POST', headers, body }).then(jsonOf, () =>
        Promise.reject(
          lost('The file was imported whole or not at all, so it is safe to import again.'),
        ),
      );
      return dataOf(reply, schema);
    },
    async *subscribe(query, variables, schema) {
      try {
        for await (const reply of streams.iterate({ query, variables }))
          yield dataOf(reply, schema);
      } catch (error) {
        throw error instanceof CommandError ? error : lost();
      }
    },
    async close() {
      streams.dispose();
      await server.stop?.();
    },
  };
}
