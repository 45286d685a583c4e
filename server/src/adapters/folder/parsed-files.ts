import { readFile, stat } from 'node:fs/promises';
import type { Stats } from 'node:fs';
import path from 'node:path';
import { LRUCache } from 'lru-cache';
import { InvalidInputError, UnavailableError } from '../../domain/failures/refusals.ts';
import type { Instant } from '../../domain/time/instant.ts';

export const FOLDER_NAME = 'Market data folder';

/** A century of daily bars takes 2 MB. Parsing blocks the server, so there has to be an end. */
export const MAX_FILE_MEGABYTES = 10;

/** For each kind of file: enough to scan an index's members without parsing any twice. */
const MAX_FILES_KEPT = 600;

/** File times are coarse: a second save this soon after a first can carry the same time. */
const SETTLING_MS = 20;

export interface SavedFile {
  /** Relative to the folder. */
  name: string;
  bytes: Buffer;
  savedAt: Instant;
}

/** Null for a path that does not exist. */
function absentOrUnavailable(name: string, error: unknown): null {
  const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
  if (code === 'ENOENT' || code === 'ENOTDIR') return null;
  throw new UnavailableError(`${FOLDER_NAME} is unavailable: ${name} cannot be read (${code}).`);
}

/** Loads a path once, and again when it, or the `context` that it is read in, has changed. */
export function untilChanged<Value>(directory: string) {
  const kept = new LRUCache<string, { version: string; value: Promise<Value | null> }>({
    max: MAX_FILES_KEPT,
  });
  return async (
    name: string,
    context: string,
    load: (fullPath: string, stats: Stats) => Promise<Value | null>,
  ): Promise<Value | null> => {
    const fullPath = path.join(directory, name);
    const stats = await stat(fullPath).catch((error: unknown) => absentOrUnavailable(name, error));
    if (!stats) return null;
    const version = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs, context].join(' ');
    const last = kept.get(name);
    if (last?.version === version) return last.value;
    const value = load(fullPath, stats).catch((error: unknown) => {
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      // A broken file stays broken until it changes, but a failed read may work the next time.
      kept.delete(name);
      return absentOrUnavailable(name, error);
    });
    if (Math.abs(Date.now() - stats.ctimeMs) > SETTLING_MS) kept.set(name, { version, value });
    return value;
  };
}

/** Reads files of one kind. `timeZone` is the one in which their dates are meant. */
export function parsedFiles<Value>(
  directory: string,
  parse: (file: SavedFile, timeZone: string) => Value,
): (name: string, timeZone?: string) => Promise<Value | null> {
  const read = untilChanged<Value>(directory);
  return (name, timeZone = 'UTC') =>
    read(name, timeZone, async (fullPath, stats) => {
      if (!stats.isFile()) throw new InvalidInputError(`${name} is not a file.`);
      if (stats.size > MAX_FILE_MEGABYTES * 1e6) {
        throw new InvalidInputError(
          `${name} is larger than ${MAX_FILE_MEGABYTES} MB. Remove its oldest rows.`,
        );
      }
      return parse({ name, bytes: await readFile(fullPath), savedAt: stats.mtimeMs }, timeZone);
    });
}
