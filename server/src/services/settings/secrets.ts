import { randomBytes } from 'node:crypto';
import type { Setting } from '../../db/generated/prisma/client.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { Keychain } from '../../ports/keychain.ts';
import type { Logger } from '../../ports/logger.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Override } from '../../settings/precedence.ts';

export const entriesOf = (rows: Setting[]) => rows.flatMap((row) => row.keychainEntry ?? []);

/**
 * The keychain's part of the saved settings. An entry is written once, under a new name, and counts
 * only when a row points to it. So a change is all or nothing, and what was read stays true.
 */
export class Secrets {
  /** Null where it must not be used. */
  readonly #keychain: Keychain | null;
  readonly #logger: Logger;
  readonly #known = new Map<string, string>();
  #exists = false;
  #reading: Promise<boolean> | null = null;
  #trouble: string | null = null;

  constructor(keychain: Keychain | null, logger: Logger) {
    this.#keychain = keychain;
    this.#logger = logger;
  }

  /** Where a secret would go now; null for the database. */
  async keychain(): Promise<Keychain | null> {
    this.#exists ||= (await this.#keychain?.exists()) ?? false;
    return this.#exists ? this.#keychain : null;
  }

  overrideOf({ name, value, address, keychainEntry }: Setting): Override {
    const text = keychainEntry === null ? value : this.#known.get(keychainEntry);
    if (typeof text === 'string') return { text, address };
    const why = this.#keychain
      ? (this.#trouble ?? 'The keychain has not answered yet, and may be locked.')
      : 'It is in the keychain, which this server does not use.';
    return { text: null, address, problem: `The saved ${name} cannot be read. ${why}` };
  }

  /** Reads the entries that are not known yet. Says whether any arrived, and never rejects. */
  load(rows: Setting[]): Promise<boolean> {
    const wanted = entriesOf(rows).filter((entry) => !this.#known.has(entry));
    if (!this.#keychain || wanted.length === 0) return Promise.resolve(false);
    this.#reading ??= this.#read(this.#keychain, wanted).finally(() => (this.#reading = null));
    return this.#reading;
  }

  /** Gives each secret's entry by its setting's name, or nothing where there is no keychain. */
  async store(secrets: Map<string, string>): Promise<Map<string, string>> {
    const keychain = secrets.size > 0 ? await this.keychain() : null;
    if (!keychain) return new Map();
    const suffix = randomBytes(6).toString('hex');
    const entryOf = (name: string) => `${name} ${suffix}`;
    try {
      await keychain.write([...secrets].map(([name, secret]) => [entryOf(name), secret]));
    } catch (error) {
      if (!(error instanceof UnavailableError)) throw error;
      throw new UnavailableError(
        `${error.message} Nothing was saved. Unlock it, or start Candor with ${FIELDS.useKeychain.name}=false to keep keys in the database.`,
      );
    }
    for (const [name, secret] of secrets) this.#known.set(entryOf(name), secret);
    return new Map([...secrets.keys()].map((name) => [name, entryOf(name)]));
  }

  /** No row points to these, so a failure only leaves them behind. */
  async discard(entries: string[]): Promise<void> {
    for (const entry of entries) this.#known.delete(entry);
    await this.#keychain?.remove(entries).catch((err: unknown) => {
      this.#logger.warn({ err }, 'Cannot delete old keys from the keychain');
    });
  }

  close(): void {
    this.#keychain?.close();
  }

  async #read(keychain: Keychain, entries: string[]): Promise<boolean> {
    try {
      const secrets = await keychain.read(entries);
      for (const [index, entry] of entries.entries()) {
        const secret = secrets[index];
        if (secret) this.#known.set(entry, secret);
      }
      this.#trouble = `It is not in ${keychain.name} for this data folder. Enter it again.`;
      return secrets.some(Boolean);
    } catch (error) {
      const cause = error instanceof UnavailableError ? error.message : 'The keychain failed.';
      this.#trouble = `${cause} Unlock it, then open the settings again.`;
      return false;
    }
  }
}
