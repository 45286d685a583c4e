import { afterAll } from 'vitest';
import { fillDesk, FULL_DESK_START } from '../support/full-desk.ts';
import { startTestServer } from '../support/test-server.ts';
import { inspectScreens } from './inspect-screens.ts';

const server = await startTestServer({
  CANDOR_NOW: FULL_DESK_START,
  WEBHOOK_ALLOW_PRIVATE: 'true',
});
afterAll(() => server.stop());

inspectScreens('full', server.url, await fillDesk(server));
