import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { objectionTo } from '../domain/access/rules.ts';
import { IdentityError } from '../domain/accounts/identity-error.ts';
import { dayOf } from '../domain/time/day.ts';
import { MINUTE_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { exportData } from '../services/users/export.ts';
import { identify } from './callers/identify.ts';
import { failRequest, sendText } from './listener.ts';
import { recordOf } from './monitoring/request-record.ts';

export const EXPORT_PATH = '/export';

/** A download that nobody reads would otherwise keep its user from starting another. */
const STALLED_MS = MINUTE_MS;

async function exporterOf({ accounts }: Desk, { headers, url = '' }: IncomingMessage) {
  // A link cannot send a header.
  const profile = new URLSearchParams(url.split('?')[1]).get('profile');
  const caller = await identify(accounts, headers, { profile });
  const objection = objectionTo(caller, 'NO_KEY', 'the export');
  if (objection !== null) throw new IdentityError(objection, 'FORBIDDEN');
  return caller;
}

/** The viewer's own data as a download. One that fails midway is cut off, so it cannot pass for whole. */
export function createExportHandler(desk: Desk) {
  const exporting = new Set<string>();

  async function send(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const caller = await exporterOf(desk, request);
    recordOf(request).caller = caller;
    const { id } = caller.viewer;
    if (exporting.has(id))
      throw new IdentityError(
        'An export of yours is under way. Wait for it to end.',
        'RATE_LIMITED',
      );
    exporting.add(id);
    const stopWatching = desk.accounts.watch(caller, () => response.destroy());
    try {
      response.setTimeout(STALLED_MS, () => response.destroy());
      response.writeHead(200, {
        'Content-Type': 'application/json; charset=utf-8',
        'Content-Disposition': `attachment; filename="candor-export-${dayOf(Date.now(), 'UTC')}.json"`,
        'Cache-Control': 'no-store',
      });
      await pipeline(exportData(desk.prisma, id), response);
    } finally {
      stopWatching();
      exporting.delete(id);
    }
  }

  return (request: IncomingMessage, response: ServerResponse): void => {
    recordOf(request).route = 'export';
    if (request.method !== 'GET') {
      response.setHeader('Allow', 'GET');
      return sendText(response, 405, 'The export takes only GET.');
    }
    send(request, response).catch((err: unknown) => {
      const left =
        err instanceof Error && 'code' in err && err.code === 'ERR_STREAM_PREMATURE_CLOSE';
      if (!left) failRequest(response, err, desk.logger);
    });
  };
}
