import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { finding, type Finding } from '../../domain/checks/finding.ts';
import { SetupError } from '../../domain/failures/setup-error.ts';
import { openListener } from '../../http/listener.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { MendedEnvironment } from '../../settings/mended-environment.ts';
import { Settings, type Environment } from '../../settings/settings.ts';
import { reachAsOperator, type ReachedServer } from '../connection/reach-server.ts';

const WITHOUT_SAVED =
  'What was saved in the app could not be read, so only the environment is tested.';

/** The tests need a database to count their requests in, and any will do. */
async function startThrowaway(environment: Environment): Promise<ReachedServer> {
  const folder = await mkdtemp(path.join(tmpdir(), 'candor-doctor-'));
  const discard = () => rm(folder, { recursive: true, force: true });
  const elsewhere = { DATA_DIR: folder, DATABASE_URL: undefined, USE_KEYCHAIN: 'false' };
  try {
    const { url, token, stop } = await reachAsOperator({ ...environment, ...elsewhere });
    return {
      url,
      token,
      async stop() {
        try {
          await stop?.();
        } finally {
          await discard();
        }
      },
    };
  } catch (error) {
    await discard();
    throw error;
  }
}

/** A server to ask, even when the database will not open. */
export async function reachAnyServer(
  mended: MendedEnvironment,
): Promise<{ server: ReachedServer; database: Finding }> {
  // The address that it listens on is checked apart.
  const environment = { ...mended.environment, HOST: undefined };
  const instead = async (database: Finding) => ({
    server: await startThrowaway(environment),
    database,
  });
  if (mended.removed.has(FIELDS.databaseUrl.name))
    return instead(finding('BAD_SETTING', WITHOUT_SAVED, FIELDS.databaseUrl.name));
  try {
    const server = await reachAsOperator(environment);
    const embedded = new Settings(environment).get(FIELDS.databaseUrl) === null;
    const name = embedded ? 'The embedded database' : 'The Postgres server';
    return { server, database: finding('OK', `${name} opens.`) };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return instead(finding('BAD_SETTING', `${error.message} ${WITHOUT_SAVED}`));
  }
}

/** Whether `candor serve` could take its port. */
export async function checkPort({ environment, removed }: MendedEnvironment): Promise<Finding> {
  if (removed.has(FIELDS.port.name) || removed.has(FIELDS.host.name))
    return finding('NOT_SET', 'Not running, and it has no valid address to listen on.');
  const settings = new Settings(environment);
  const port = settings.get(FIELDS.port);
  try {
    await (await openListener(settings.get(FIELDS.host), port)).close();
    return finding(
      'OK',
      `Not running. ${port === 0 ? 'It takes any free port' : `Port ${port} is free`}.`,
    );
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return finding('BAD_SETTING', error.message, FIELDS.port.name);
  }
}
