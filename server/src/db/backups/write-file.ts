import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { FORMAT, MAGIC } from './backup-file.ts';

export const PARTIAL = '.partial';

async function* sealed(texts: AsyncIterable<string>): AsyncGenerator<string | Buffer> {
  const first = `${MAGIC}${FORMAT}\n`;
  const hash = createHash('sha256').update(first);
  yield first;
  for await (const text of texts) {
    const bytes = Buffer.from(`${text}\n`);
    hash.update(bytes);
    yield bytes;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

async function flush(file: string, flags: string): Promise<void> {
  const handle = await open(file, flags);
  await handle.sync().finally(() => handle.close());
}

/** The file appears whole and on the disk, or not at all. Each text is one or more lines. */
export async function writeBackupFile(
  file: string,
  texts: AsyncIterable<string>,
  signal?: AbortSignal,
): Promise<void> {
  const draft = `${file}.${process.pid}${PARTIAL}`;
  try {
    await rm(draft, { force: true });
    const output = createWriteStream(draft, { flags: 'wx', mode: 0o600 });
    await pipeline(sealed(texts), createGzip({ level: 4 }), output, { signal });
    await flush(draft, 'r+');
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
  // Windows and some network drives cannot flush a folder.
  await flush(path.dirname(file), 'r').catch(() => {});
}
