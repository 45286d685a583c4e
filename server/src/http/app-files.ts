import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import sirv from 'sirv';

const APP_DIR = path.resolve(import.meta.dirname, '../../../client/dist');

/** The built app. A path that names no file gets the page, whose router takes over. */
export function createAppHandler(): RequestListener {
  if (!existsSync(path.join(APP_DIR, 'index.html'))) {
    return (_request, response) =>
      void response.writeHead(404).end('The app is not built. Run `pnpm build`.\n');
  }
  return sirv(APP_DIR, {
    single: true,
    etag: true,
    setHeaders(response, pathname) {
      const hashed = pathname.startsWith('/assets/');
      response.setHeader(
        'Cache-Control',
        hashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
      // Another site must not frame the app and have its buttons clicked.
      response.setHeader('X-Frame-Options', 'DENY');
    },
  });
}
