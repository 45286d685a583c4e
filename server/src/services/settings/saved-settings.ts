import { isDeepStrictEqual } from 'node:util';
import type { PrismaClient, Setting } from '../../db/generated/prisma/client.ts';
import type { Notifications } from '../../db/notifications.ts';
import {
  announceSettings,
  readSettingRows,
  SETTINGS_CHANNEL,
} from '../../db/settings/setting-rows.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { waitAtMost } from '../../ports/deadline.ts';
import type { Keychain } from '../../ports/keychain.ts';
import type { Logger } from '../../ports/logger.ts';
import { fitted } from '../../settings/combinations.ts';
import { ALL_FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';
import { Secrets } from './secrets.ts';

const RETRY_MS = SECOND_MS;
/** A locked keychain waits for a person. Its keys then apply when it answers. */
const KEYCHAIN_PATIENCE_MS = 3 * SECOND_MS;

interface Needs {
  prisma: PrismaClient;
  notifications: Notifications;
  settings: Settings;
  logger: Logger;
}

/** Keeps this process's `Settings` in step with the overrides that any process saves. */
export class SavedSettings {
  readonly secrets: Secrets;
  readonly #needs: Needs;
  readonly #listeners: (() => Promise<void>)[] = [];
  #last: Promise<unknown> = Promise.resolve();
  #next: Promise<Setting[]> | null = null;
  #problems: string[] = [];
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  private constructor(needs: Needs, keychain: Keychain | null) {
    this.#needs = needs;
    this.secrets = new Secrets(keychain, needs.logger);
  }

  static async open(needs: Needs, keychain: Keychain | null): Promise<SavedSettings> {
    const saved = new SavedSettings(needs, keychain);
    const look = () => saved.#look();
    await needs.notifications.listen(SETTINGS_CHANNEL, { onNotification: look, onReconnect: look });
    await saved.#loadSecrets(await readSettingRows(needs.prisma));
    await saved.refresh();
    return saved;
  }

  /** For what is built from settings and kept: applies the value now, and whenever it changes. */
  async follow<Value>(read: () => Value, apply: (value: Value) => unknown): Promise<void> {
    let applied: [Value] | null = null;
    const listener = async () => {
      const value = read();
      if (isDeepStrictEqual([value], applied)) return;
      await apply(value);
      applied = [value];
    };
    const first = this.#last.then(listener);
    this.#last = first.catch(() => {});
    this.#listeners.push(listener);
    await first;
  }

  /** The settings as these rows would have them, before any is set aside. */
  settingsOf(rows: Setting[]): Settings {
    const overrides = new Map(rows.map((row) => [row.name, this.secrets.overrideOf(row)]));
    return this.#needs.settings.under(overrides);
  }

  /** Resolves once a read that began after the call applies. */
  refresh(): Promise<Setting[]> {
    this.#next ??= this.#last.then(() => this.#apply());
    this.#last = this.#next.catch(() => {});
    return this.#next;
  }

  /** Also asks the keychain again for what it has not given. */
  async refreshWithSecrets(): Promise<Setting[]> {
    const rows = await this.refresh();
    return (await this.#loadSecrets(rows)) ? this.refresh() : rows;
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.secrets.close();
    await this.#last;
  }

  /** Says whether the keychain answered in time with anything new. */
  async #loadSecrets(rows: Setting[]): Promise<boolean> {
    const { prisma, logger } = this.#needs;
    const loading = this.secrets.load(rows);
    const inTime = await waitAtMost(KEYCHAIN_PATIENCE_MS, loading);
    if (inTime !== null) return inTime;
    loading
      .then((arrived) => (arrived && !this.#closed ? announceSettings(prisma) : undefined))
      .catch((err: unknown) => logger.warn({ err }, "Cannot apply the keychain's keys"));
    return false;
  }

  #look(): void {
    if (this.#closed) return;
    clearTimeout(this.#retry);
    this.refresh().catch((err: unknown) => {
      this.#needs.logger.warn({ err }, 'Cannot read the saved settings yet');
      this.#retry = setTimeout(() => this.#look(), RETRY_MS).unref();
    });
  }

  async #apply(): Promise<Setting[]> {
    const { prisma, settings, logger } = this.#needs;
    this.#next = null;
    const rows = await readSettingRows(prisma);
    const { overrides } = fitted(this.settingsOf(rows)).settings;
    if (this.#closed || isDeepStrictEqual(overrides, settings.overrides)) return rows;
    settings.adopt(overrides);
    for (const listener of this.#listeners) {
      try {
        await listener();
      } catch (err) {
        logger.error({ err }, 'Cannot apply a changed setting');
      }
    }
    const problems = ALL_FIELDS.flatMap((field) => settings.stateOf(field).problem ?? []);
    for (const problem of problems) if (!this.#problems.includes(problem)) logger.warn({}, problem);
    this.#problems = problems;
    return rows;
  }
}
