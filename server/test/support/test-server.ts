import { startCandor } from '../../src/main.ts';
import type { Desk } from '../../src/services/desk.ts';
import { Settings, type Environment } from '../../src/settings/settings.ts';
import { createTestDatabase } from './test-database.ts';

export interface TestServer {
  url: string;
  /** The settings that it was started with. */
  environment: Environment;
  readonly desk: Desk;
  /** Stops it, waits for `whileDown`, and starts it again on the same port and database. */
  restart(options?: { environment?: Environment; whileDown?: () => Promise<void> }): Promise<void>;
  stop(): Promise<void>;
}

/** The real server in this process, offline, on a free port and a database of its own. */
export async function startTestServer(overrides: Environment = {}): Promise<TestServer> {
  const database = await createTestDatabase();
  const environment = { OFFLINE: 'true', PORT: '0', ...database.environment, ...overrides };
  let candor = await startCandor(new Settings(environment));
  const { url } = candor;
  return {
    url,
    environment,
    get desk() {
      return candor.desk;
    },
    async restart(options = {}) {
      await candor.stop();
      await options.whileDown?.();
      candor = await startCandor(
        new Settings({ ...environment, ...options.environment, PORT: new URL(url).port }),
      );
    },
    async stop() {
      await candor.stop();
      await database.drop();
    },
  };
}
