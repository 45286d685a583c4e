import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import sirv from 'sirv';
import { APP_POLICY, securityHeaders } from './security-headers.ts';

const APP_DIR = path.resolve(import.meta.dirname, '../../../client/dist');

/** The built app. A path that names no file gets the page, whose router takes over. */
export function createAppHandler(): RequestListener {
  if (!existsSync(path.join(APP_DIR, 'index.html'))) {
    return (_request, response) =>
      void response.writeHead(404).end('The app is not built. Run `pnpm build`.\n');
  }
  const secure = securityHeaders(APP_POLICY, false);
  const serve = sirv(APP_DIR, {
    single: true,
    etag: true,
    gzip: true,
    setHeaders(response, pathname) {
      const hashed = pathname.startsWith('/assets/');
      response.setHeader(
        'Cache-Control',
        hashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return (request, response) => {
    // sirv skips `setHeaders` for a 304, whose policy a browser then applies to its kept page.
    secure(response);
    // sirv would take the .DEMO of /symbols/ACME.DEMO for a file's ending.
    if (request.url?.startsWith('/symbols/')) request.url = '/';
    serve(request, response);
  };
}
