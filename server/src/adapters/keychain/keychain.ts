import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { z } from 'zod';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';
import type { Keychain } from '../../ports/keychain.ts';

/** Long enough to type a password into the system's prompt. */
const PROMPT_MS = MINUTE_MS;
const PROBE_MS = 2 * SECOND_MS;

const NAMES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'the macOS Keychain',
  win32: 'Windows Credential Manager',
};

/**
 * It runs in a process of its own, because a native call that waits at a locked keychain cannot be
 * cancelled, and would keep Candor from exiting. Secrets travel through its pipes. Unpinned, the
 * library falls back on Linux to a store that forgets at a restart. It also gives up on a slow Secret
 * Service after 2 s, so that call is made again: each method can be repeated safely.
 */
const PROGRAM = `
  const { Entry } = require(process.argv[1]);
  const { method, calls } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
  const entryOf = (account) => new Entry('Candor', account, { linux: { store: 'secret-service' } });
  const giveUpAt = Date.now() + ${PROMPT_MS};
  const results = calls.map(([account, ...rest]) => {
    for (;;) {
      try {
        return entryOf(account)[method](...rest);
      } catch (error) {
        if (!error.message.includes('Did not receive a reply') || Date.now() > giveUpAt) throw error;
      }
    }
  });
  process.stdout.write(JSON.stringify(results.map((r) => (typeof r === 'string' ? r : null))));
`;

const resultsSchema = z.array(z.string().nullable());

const alone = (entry: string) => [entry];

class UnansweredError extends UnavailableError {}

/** Entries are named after the data folder, so that a copy of it cannot read or delete them. */
export function createKeychain({
  dataDir,
  reachable,
}: {
  dataDir: string;
  reachable: boolean;
}): Keychain {
  const name = NAMES[process.platform] ?? "your desktop's keyring (Secret Service)";
  const library = createRequire(import.meta.url).resolve('@napi-rs/keyring');
  const folder = createHash('sha256').update(realpathSync(dataDir)).digest('hex').slice(0, 12);
  const closing = new AbortController();

  async function call(method: string, entries: string[][], timeout = PROMPT_MS) {
    if (entries.length === 0) return [];
    const calls = entries.map(([entry, ...rest]) => [`${folder} ${entry}`, ...rest]);
    const output = await new Promise<string>((resolve, reject) => {
      const child = execFile(
        process.execPath,
        ['--eval', PROGRAM, library],
        { timeout, signal: closing.signal, killSignal: 'SIGKILL', windowsHide: true },
        (error, stdout) => {
          if (!error) resolve(stdout);
          else if (error.killed) reject(new UnansweredError(`There was no answer from ${name}.`));
          else reject(new UnavailableError(`Candor cannot open ${name}, which may be locked.`));
        },
      );
      child.stdin?.on('error', () => {}).end(JSON.stringify({ method, calls }));
    });
    return resultsSchema.parse(JSON.parse(output));
  }

  return {
    name,
    exists: async () =>
      reachable &&
      call('getPassword', [['probe']], PROBE_MS).then(
        () => true,
        (error: unknown) => error instanceof UnansweredError,
      ),
    read: (entries) => call('getPassword', entries.map(alone)),
    async write(secrets) {
      await call('setPassword', secrets);
    },
    async remove(entries) {
      await call('deleteCredential', entries.map(alone));
    },
    close: () => closing.abort(),
  };
}
