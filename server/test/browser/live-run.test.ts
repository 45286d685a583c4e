import { afterAll, beforeAll, expect, test } from 'vitest';
import { createGate } from '../support/gate.ts';
import { writeFolder, type MarketFolder } from '../support/market-folder.ts';
import { startModelServer, type ModelServer } from '../support/model-server.ts';
import { startTestServer, type TestServer } from '../support/test-server.ts';
import { addDays } from '../../src/domain/time/day.ts';
import {
  accessibilityFaults,
  button,
  panel,
  statusOf,
  submit,
  textOf,
  untilStatus,
  watchText,
  withBrowser,
} from './browser.ts';

const open = withBrowser();
let folder: MarketFolder;
let model: ModelServer;
let server: TestServer;

/** Falls 1 % a day with almost no noise, so that the forecast opposes any buy. */
function slidingPrices(): string {
  const rows = Array.from({ length: 120 }, (_, index) => {
    const close = (200 * 0.99 ** index * (1 + (index % 2) / 1000)).toFixed(4);
    return [addDays('2024-01-01', index), close, close, close, close, 1000].join();
  });
  return ['date,open,high,low,close,volume', ...rows].join('\n');
}

beforeAll(async () => {
  folder = await writeFolder({ 'prices/SLID.csv': slidingPrices() });
  model = await startModelServer();
  server = await startTestServer({
    MARKET_DATA_DIR: folder.directory,
    LLM_BASE_URL: model.baseUrl,
    LLM_MODEL: 'test-model',
  });
});
afterAll(async () => {
  await server.stop();
  await Promise.all([model.close(), folder.remove()]);
});

/** Holds back one agent's replies until the function that it gives is called. */
function holdBack(held: string, reply = {}): () => void {
  const gate = createGate();
  model.respond = ({ agent }) => (agent === held ? gate.opened.then(() => reply) : undefined);
  return gate.open;
}

test('nodes light up one by one, and an agent’s text streams until its report replaces it', async () => {
  const release = holdBack('bear', {
    fields: { summary: 'Margins are thinning. '.repeat(12) },
    chunkCount: 20,
    chunkDelayMs: 150,
  });
  const { page, problems } = await open(server.url);
  await submit(page, '/analyze?symbols=ACME.DEMO&fresh=true');
  await expect.poll(statusOf(page, 'bull')).toBe('COMPLETED');
  await expect.poll(statusOf(page, 'bear')).toBe('RUNNING');
  await expect.poll(statusOf(page, 'manager')).toBe('PENDING');
  await expect.poll(textOf(page.getByRole('status'))).toBe('Working: Bear');
  expect(await accessibilityFaults(page)).toEqual([]);

  let readings = 0;
  page.on(
    'request',
    (request) => (readings += Number(request.postData()?.includes('query Run(') ?? false)),
  );
  const streamed = await watchText(page, '[aria-label=Steps]', /Margins are thinning/);
  release();
  await expect.poll(streamed).toBe(true);
  await untilStatus(page, 'Completed');
  await expect
    .poll(textOf(page.getByRole('article', { name: 'Bear' })))
    .toContain('Margins are thinning');
  await expect.poll(textOf(panel(page, 'Steps'))).toContain('7 model calls');
  await expect.poll(textOf(panel(page, 'Steps'))).not.toContain('Margins are thinning');
  expect(readings).toBe(1);
  expect(problems).toEqual([]);
});

test('an override shows both calls and the exact reason', async () => {
  model.respond = ({ agent }) => (agent === 'manager' ? { fields: { action: 'BUY' } } : {});
  const { page } = await open(server.url);
  await submit(page, '/analyze?symbols=SLID&depth=FAST&asOf=2024-04-30T12:00&fresh=true');
  await expect
    .poll(textOf(panel(page, 'Verdict')))
    .toMatch(/^HOLD.*Manager: BUY → Final: HOLD\s+BUY became HOLD: [^\n]*-4\.90%[^\n]*noise band/s);
  await untilStatus(page, 'Replay');
});

test('a failed manager is a failure with its reason, and never a HOLD', async () => {
  model.respond = ({ agent }) => (agent === 'manager' ? { status: 401 } : {});
  const { page } = await open(server.url);
  await submit(page, '/analyze?symbols=ACME.DEMO&depth=FAST&fresh=true');
  await untilStatus(page, 'Failed');
  await expect.poll(statusOf(page, 'manager')).toBe('FAILED');
  const text = textOf(page.getByRole('main'));
  await expect.poll(text).toMatch(/there is no decision on ACME\.DEMO.*LLM_API_KEY/s);
  expect(await text()).not.toContain('HOLD');
});

test('a failed analyst’s slot says so, and the decision is still made', async () => {
  model.respond = ({ agent }) => (agent === 'fundamental' ? { text: 'No JSON here' } : {});
  const { page } = await open(server.url);
  await submit(page, '/analyze?symbols=ACME.DEMO&fresh=true');
  await panel(page, 'Verdict').waitFor();
  await expect
    .poll(textOf(page.getByRole('article', { name: 'Fundamentals' })))
    .toContain('Failed');
});

test('a cancelled run stops where it was', async () => {
  holdBack('manager');
  const { page } = await open(server.url);
  await submit(page, '/analyze?symbols=ACME.DEMO&depth=FAST&fresh=true');
  await expect.poll(statusOf(page, 'manager')).toBe('RUNNING');
  await button(page, 'Cancel').click();
  await untilStatus(page, 'Cancelled');
  await expect.poll(statusOf(page, 'manager')).toBe('STOPPED');
  await expect.poll(statusOf(page, 'technical')).toBe('COMPLETED');
});

test(
  'a tab outlives a restart of the server, and sees each event of its run once',
  { timeout: 120_000 },
  async () => {
    const release = holdBack('manager');
    const { page } = await open(server.url);
    const sequences: number[] = [];
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const sequence = /"sequence":(\d+)/.exec(String(payload))?.[1];
        if (sequence) sequences.push(Number(sequence));
      }),
    );
    await submit(page, '/analyze?symbols=ACME.DEMO&depth=FAST&fresh=true');
    await expect.poll(statusOf(page, 'manager')).toBe('RUNNING');
    await server.restart({
      async whileDown() {
        await expect.poll(textOf(page.getByRole('banner'))).toContain('Disconnected');
        release();
      },
    });
    await untilStatus(page, 'Completed');
    await panel(page, 'Verdict').waitFor();
    await expect.poll(textOf(page.getByRole('banner'))).toContain('Connected');
    // A start and an end for the run and for each of its five nodes.
    await expect.poll(() => sequences.length).toBeGreaterThanOrEqual(12);
    expect(sequences).toEqual(sequences.map((_, index) => index + 1));
  },
);
