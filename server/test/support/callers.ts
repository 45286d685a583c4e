import { request, type IncomingMessage } from 'node:http';
import { z } from 'zod';
import { collect, type Api, type Transport } from './api.ts';

/** Gives a way to open a subscription that is known to be live, since it has sent an event. */
export async function feedsOf(owner: Api) {
  const after = z.string().parse(await owner.query('{ feedCursor }'));
  await owner.query('mutation { coverageAdd(input: { symbols: ["ACME.DEMO"] }) { __typename } }');
  const query =
    'subscription ($after: String) { feed(after: $after, topics: [NEWSROOM]) { topic } }';

  return async (api: Api, transport?: Transport) => {
    const events = api.subscribe(query, { after }, transport);
    if ((await events.next()).done) throw new Error('The feed sent nothing');
    let isOpen = true;
    /** What it was ended with. */
    const ended = collect(events)
      .then(() => 'no reason', String)
      .finally(() => (isOpen = false));
    return { ended, isOpen: () => isOpen };
  };
}

/** The status of a query or a POST. Not by `fetch`, which will not send a Host of the caller's choice. */
export function statusOf(
  server: { url: string },
  headers: Record<string, string>,
  path = '/graphql',
): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    const options = { method: 'POST', headers: { 'Content-Type': 'application/json', ...headers } };
    const answered = (response: IncomingMessage) => resolve(response.resume().statusCode);
    request(server.url + path, options, answered)
      .on('error', reject)
      .end('{"query":"{ viewer { name } }"}');
  });
}
