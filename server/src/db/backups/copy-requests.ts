// One process has the embedded database open, so `candor backup` asks it for a copy. It asks through
// files in a folder that only its owner can enter: whoever can do that could read the database anyway.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type pg from 'pg';
import { SetupError } from '../../domain/failures/setup-error.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import { copyCluster, COPYING } from '../embedded/copy-cluster.ts';
import { reasonOf } from './backup-file.ts';
import { workFolderOf } from './backup-folder.ts';

const ASKED = '.asked';
const FAILED = '.failed';

/** Long enough for a server that is starting. */
const ANSWER_WITHIN_MS = MINUTE_MS;

export const newCopyPath = (dataDir: string) => path.join(workFolderOf(dataDir), randomUUID());

export async function makeWorkFolder(dataDir: string): Promise<void> {
  await mkdir(workFolderOf(dataDir), { recursive: true, mode: 0o700 });
}

export async function answerCopyRequests(pool: pg.Pool, dataDir: string): Promise<void> {
  const folder = workFolderOf(dataDir);
  // Made on this side, or a command run as root would make a folder that the server cannot write in.
  const names = await readdir(folder).catch(() => makeWorkFolder(dataDir).then(() => []));
  for (const name of names.filter((one) => one.endsWith(ASKED))) {
    const copy = path.join(folder, path.basename(name, ASKED));
    try {
      await copyCluster(pool, dataDir, copy);
    } catch (error) {
      await writeFile(copy + FAILED, reasonOf(error));
    } finally {
      await rm(copy + ASKED, { force: true });
    }
  }
}

export class CopyRequest {
  readonly #copy: string;
  #asked = false;
  #lastSignAt = Date.now();

  constructor(dataDir: string) {
    this.#copy = newCopyPath(dataDir);
  }

  /** The copy's folder, or null while it is awaited. Throws `SetupError` when none will come. */
  async look(): Promise<string | null> {
    const copy = this.#copy;
    if (!this.#asked && existsSync(path.dirname(copy))) {
      await writeFile(copy + ASKED, '');
      this.#asked = true;
    }
    if (existsSync(copy)) return copy;
    if (existsSync(copy + FAILED)) {
      const reason = (await readFile(copy + FAILED, 'utf8')) || 'no room on the disk';
      throw new SetupError(`The running Candor cannot copy its database (${reason}).`);
    }
    if (existsSync(copy + COPYING)) this.#lastSignAt = Date.now();
    if (Date.now() - this.#lastSignAt < ANSWER_WITHIN_MS) return null;
    throw new SetupError(
      'Another Candor process has the database open, and does not answer. Stop it, and try again.',
    );
  }

  async end(): Promise<void> {
    for (const ending of [ASKED, FAILED, ''])
      await rm(this.#copy + ending, { recursive: true, force: true });
  }
}
