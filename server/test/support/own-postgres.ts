import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { listenOnLoopback } from './loopback-port.ts';

const { POSTGRES_BIN_DIR, PATH = '' } = process.env;
const BIN_DIR =
  POSTGRES_BIN_DIR ??
  PATH.split(path.delimiter).find((folder) => existsSync(path.join(folder, 'initdb')));

/** For `describe.skipIf`: true, with the reason printed, when there are no programs to start one with. */
export function lacksPostgresPrograms(what: string): boolean {
  if (BIN_DIR !== undefined) return false;
  process.stderr.write(`Skipping ${what}: initdb is not on PATH, and POSTGRES_BIN_DIR is unset.\n`);
  return true;
}

async function freePort(): Promise<number> {
  const listener = createServer();
  const port = await listenOnLoopback(listener);
  await once(listener.close(), 'close');
  return port;
}

/** A Postgres server that no other test uses, so that it can be stopped. */
export async function startOwnPostgres() {
  const folder = mkdtempSync(path.join(tmpdir(), 'candor-postgres-'));
  chmodSync(folder, 0o777);
  const [data, log, port] = [path.join(folder, 'data'), path.join(folder, 'log'), await freePort()];
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(path.join(BIN_DIR ?? '', program), ['--pgdata', data, ...args], {
      cwd: folder,
      ...user,
    });
  const options = `-h 127.0.0.1 -p ${port} -k '' -c fsync=off`;
  const start = () => run('pg_ctl', '--log', log, '--options', options, '--wait', 'start');
  const stop = (mode: 'fast' | 'immediate') => run('pg_ctl', '--mode', mode, '--wait', 'stop');

  await run('initdb', '--username=candor', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await start();
  return {
    url: `postgres://candor@127.0.0.1:${port}/postgres`,
    start,
    /** `immediate` is a crash: the next start replays the log. */
    stop,
    async remove() {
      if (existsSync(path.join(data, 'postmaster.pid'))) await stop('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
