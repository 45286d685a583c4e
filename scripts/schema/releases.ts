import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';

const FOLDER = path.resolve(import.meta.dirname, '../../server/released');

/**
 * A shallow clone has no history, so each release's schema is copied to `server/released`, where
 * nothing generates it. `blob` is what `git rev-parse COMMIT:server/schema.graphql` gives.
 */
export const RELEASES = [
  { commit: 'fabd034', blob: '0e1ab5237667115272e2e1a56bc07a75bf284e45' },
  { commit: 'b3a76c7', blob: 'cae1aaccd91d9760d28011441a83dec05eb45a08' },
];

/** Throws unless the copy is the very text that was released. */
export function releasedSchema(
  { commit, blob }: (typeof RELEASES)[number],
  folder = FOLDER,
): string {
  const file = path.join(folder, `${commit}.graphql`);
  const text = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  const hash = createHash('sha1').update(`blob ${Buffer.byteLength(text)}\0${text}`);
  if (hash.digest('hex') === blob) return text;
  throw new Error(`${file} is not the schema of commit ${commit}. Undo the change to it.`);
}
