import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { GRAPHIQL_TABS } from './graphiql-tabs.ts';
import { APP_POLICY, securityHeaders } from '../security-headers.ts';

const hashOf = (text: string) => createHash('sha256').update(text).digest('base64');

const TITLE = 'Candor API';

/** GraphiQL has no landmark and no heading for a screen reader, and its own title is too faint. */
const ROOT = '<div id="root"></div>';
const ACCESSIBLE_ROOT = `<style>#root .graphiql-logo span { color: hsl(var(--color-neutral)) }</style>
<header><h1 style="position: absolute; clip-path: inset(50%)">${TITLE}</h1></header>
<main id="root"></main>`;

/** The page needs no CDN, and so is 9 MB: it is loaded when first asked for. */
async function render() {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const html = renderGraphiQL({
    title: TITLE,
    favicon: '/favicon.svg',
    subscriptionsProtocol: 'WS',
    defaultEditorToolsVisibility: false,
    defaultTabs: GRAPHIQL_TABS,
  }).replace(ROOT, ACCESSIBLE_ROOT);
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
