import { destination, pino } from 'pino';
import { createKeychain } from '../adapters/keychain/keychain.ts';
import { openDatabase, type Database } from '../db/database.ts';
import { Notifications } from '../db/notifications.ts';
import { createMetrics, type Metrics } from '../http/metrics/metrics.ts';
import type { OnStop } from '../jobs/start-jobs.ts';
import type { RequestLogger } from '../ports/logger.ts';
import { SavedSettings } from '../services/settings/saved-settings.ts';
import { dataDirOf } from '../settings/data-dir.ts';
import { mayHaveKeychain } from '../settings/environment.ts';
import { FIELDS } from '../settings/fields.ts';
import type { Settings } from '../settings/settings.ts';

export interface Storage {
  settings: Settings;
  logger: RequestLogger;
  metrics: Metrics;
  database: Database;
  notifications: Notifications;
  savedSettings: SavedSettings;
}

/** Servers that share a Postgres share no keychain. */
function keychainOf(settings: Settings) {
  if (settings.get(FIELDS.databaseUrl) !== null || !settings.get(FIELDS.useKeychain)) return null;
  return createKeychain({ dataDir: dataDirOf(settings), reachable: mayHaveKeychain() });
}

/** The database, migrated, and the settings that are saved in it. */
export async function openStorage(settings: Settings, onStop: OnStop): Promise<Storage> {
  const logger = pino(
    { level: settings.get(FIELDS.logLevel) },
    destination({ dest: 2, sync: true }),
  );
  const database = await openDatabase(
    { url: settings.get(FIELDS.databaseUrl), dataDir: dataDirOf(settings) },
    logger,
  );
  onStop(() => database.close());
  const { prisma, pool } = database;
  const notifications = await Notifications.open(pool, logger);
  onStop(() => notifications.close());
  const savedSettings = await SavedSettings.open(
    { prisma, notifications, settings, logger },
    keychainOf(settings),
  );
  onStop(() => savedSettings.close());
  await savedSettings.follow(
    () => settings.get(FIELDS.logLevel),
    (level) => (logger.level = level),
  );
  return { settings, logger, metrics: createMetrics(), database, notifications, savedSettings };
}
