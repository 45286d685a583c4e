import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { dataDirOf } from '../../settings/data-dir.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';

// A running server leaves its address in the data folder, where other commands look for it.
// With it goes the token that makes a command the owner, so only the file's owner may read it.

const addressSchema = z.object({
  url: z.url(),
  pid: z.int().positive(),
  token: z.string().optional(),
});

/** One file for each database, since servers on different ones can share a data folder. */
function fileOf(settings: Settings): string {
  const url = settings.get(FIELDS.databaseUrl);
  const suffix =
    url === null ? '' : `-${createHash('sha256').update(url).digest('hex').slice(0, 12)}`;
  return path.join(dataDirOf(settings), `server${suffix}.json`);
}

/** Gives the function that takes the address back. */
export async function publishAddress(
  settings: Settings,
  url: string,
  token?: string,
): Promise<() => Promise<void>> {
  const file = fileOf(settings);
  await mkdir(path.dirname(file), { recursive: true });
  // A new file, since writing over an older one would keep its mode.
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, JSON.stringify({ url, pid: process.pid, token }), { mode: 0o600 });
  await rename(draft, file);
  return () => rm(file, { force: true });
}

/** Null when there is no file, or a killed server left it behind. */
export async function findServer(
  settings: Settings,
): Promise<{ url: string; token?: string } | null> {
  try {
    const { url, pid, token } = addressSchema.parse(
      JSON.parse(await readFile(fileOf(settings), 'utf8')),
    );
    process.kill(pid, 0); // Signal 0 only asks whether the process exists.
    return (await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(10_000) })).ok
      ? { url, token }
      : null;
  } catch {
    return null;
  }
}
