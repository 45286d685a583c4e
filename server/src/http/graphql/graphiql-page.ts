import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { madeAccessible } from './graphiql-access.ts';
import { GRAPHIQL_TABS } from './graphiql-tabs.ts';
import { APP_POLICY, securityHeaders } from '../security-headers.ts';

const hashOf = (text: string) => createHash('sha256').update(text).digest('base64');

const TITLE = 'Candor API';

/** The page needs no CDN, and so is 9 MB: it is loaded when first asked for. */
async function render() {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const plain = renderGraphiQL({
    title: TITLE,
    favicon: '/favicon.svg',
    subscriptionsProtocol: 'WS',
    defaultEditorToolsVisibility: false,
    defaultTabs: GRAPHIQL_TABS,
  });
  const html = madeAccessible(plain, TITLE);
  const scripts = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, text = '']) => text);
  const policy = {
    ...APP_POLICY,
    // The page holds its scripts, the editor's workers and its fonts.
    scriptSrc: scripts.map((text) => `'sha256-${hashOf(text)}'`),
    workerSrc: ['blob:'],
    fontSrc: ['data:'],
  };
  const secure = securityHeaders(policy, false);
  return { body: Buffer.from(html), etag: `"${hashOf(html)}"`, secure };
}

let page: ReturnType<typeof render> | undefined;

export const wantsGraphiql = ({ method, headers }: IncomingMessage) =>
  method === 'GET' && (headers.accept?.includes('text/html') ?? false);

export async function serveGraphiql(request: IncomingMessage, response: ServerResponse) {
  const { body, etag, secure } = await (page ??= render());
  secure(response);
  response
    .setHeader('ETag', etag)
    .setHeader('Cache-Control', 'no-cache')
    .setHeader('Vary', 'Accept');
  if (request.headers['if-none-match'] === etag) response.writeHead(304).end();
  else response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(body);
}
