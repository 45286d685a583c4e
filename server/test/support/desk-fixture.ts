import { afterAll, beforeEach } from 'vitest';
import type { Environment } from '../../src/settings/settings.ts';
import { apiOf } from './api.ts';
import { writeMarketFolder } from './market-folder.ts';
import { startModelServer } from './model-server.ts';
import { startTestServer } from './test-server.ts';

/** The last instant of the seeded folder's story. */
export const FOLDER_END = '2024-06-28T21:00:00Z';

/** For one test file: the real server over the seeded market folder, with a loopback model if asked. */
export async function startDesk(engine: 'RULES' | 'MODEL', environment: Environment = {}) {
  const folder = await writeMarketFolder();
  const model = await startModelServer();
  const server = await startTestServer({
    MARKET_DATA_DIR: folder.directory,
    ...(engine === 'MODEL' && {
      LLM_BASE_URL: model.baseUrl,
      LLM_MODEL: 'test-model',
      LLM_API_KEY: 'key-of-the-test',
    }),
    ...environment,
  });
  beforeEach(() => {
    model.respond = undefined;
    model.requests.length = 0;
  });
  afterAll(async () => {
    await model.close();
    await server.stop();
    await folder.remove();
  });
  return { server, folder, model, api: apiOf(server), demo: apiOf(server, 'demo') };
}
