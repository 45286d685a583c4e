import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { button, untilDialogHasFocus, withBrowser } from '../browser/browser.ts';
import { expectInjectionRefused } from '../browser/injection.ts';
import { apiOf, collect } from '../support/api.ts';
import { connectMcp } from '../support/mcp-client.ts';
import { scratchFolder } from '../support/test-database.ts';
import { startTestServer } from '../support/test-server.ts';
import { makeKey } from './api-keys.ts';
import { press } from './keyboard.ts';
import { prepare, setupsOf } from './setups.ts';

const SUBSCRIBER = path.resolve(import.meta.dirname, '../../../examples/subscriber.js');

const eventSchema = z.object({
  cursor: z.string(),
  subject: z.object({ id: z.string() }).nullable(),
  runEvent: z.object({ type: z.string() }).nullable(),
});
type FeedEvent = z.infer<typeof eventSchema>;

const settingsSchema = z.object({
  mcpServers: z.object({
    candor: z.object({ url: z.url(), headers: z.record(z.string(), z.string()) }),
  }),
});

const endOf = (runId: unknown) => (event: FeedEvent) =>
  event.subject?.id === runId && event.runEvent?.type === 'RUN_COMPLETED';

/** The shipped example, which can be started again with the cursor that it has kept. */
function subscriberOf(CANDOR_URL: string, CANDOR_API_KEY: string) {
  const cursorFile = path.join(scratchFolder(), 'feed.cursor');
  const printed: FeedEvent[] = [];
  function start() {
    const child = spawn(process.execPath, [SUBSCRIBER, cursorFile], {
      env: { CANDOR_URL, CANDOR_API_KEY },
    });
    onTestFinished(() => void child.kill());
    createInterface(child.stdout).on('line', (line) =>
      printed.push(eventSchema.parse(JSON.parse(line))),
    );
    const exitCode = once(child, 'close').then(() => child.exitCode);
    return { exitCode, stop: () => (child.kill('SIGINT'), exitCode) };
  }
  const cursor = () => (existsSync(cursorFile) ? readFileSync(cursorFile, 'utf8') : null);
  return { printed, start, cursor };
}

/** A client that is given the settings as the keys page shows them. */
async function mcpClientOf(settings: string) {
  const { url, headers } = settingsSchema.parse(JSON.parse(settings)).mcpServers.candor;
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  const client = await connectMcp(transport);
  onTestFinished(() => client.close());
  return client;
}

const open = withBrowser();

test.for(setupsOf({ market: 'demo', engine: 'RULES' }))(
  'a developer makes a key, resumes the feed and calls a tool: $market market, $engine',
  async (setup) => {
    const server = await startTestServer((await prepare(setup)).environment);
    onTestFinished(() => server.stop());
    const [first, second] = setup.market === 'demo' ? ['ACME.DEMO', 'KEST.DEMO'] : ['NVDA', 'AAPL'];

    const { page, problems, violations } = await open(server.url);
    await page.locator('h1').waitFor();
    const { key, mcpSettings } = await makeKey(page, 'Dashboard');

    // Subscribe, and see the events of a run that an MCP client starts.
    const subscriber = subscriberOf(server.url, key);
    const connection = subscriber.start();
    await expect.poll(subscriber.cursor).not.toBeNull();
    const after = subscriber.cursor();
    const mcp = await mcpClientOf(mcpSettings);
    const seen = await mcp.call('analyze_stocks', { symbols: first, depth: 'fast' });
    expect(seen).toMatchObject({
      status: 'COMPLETED',
      engine: setup.engine,
      simulated: setup.market === 'demo',
      decisions: [{ ticker: first }],
    });
    await expect.poll(() => subscriber.printed.some(endOf(seen.run_id))).toBe(true);

    // Disconnect, miss a whole run, and resume.
    await connection.stop();
    const missed = await mcp.call('analyze_stocks', { symbols: second, depth: 'fast' });
    const resumed = subscriber.start();
    await expect.poll(() => subscriber.printed.some(endOf(missed.run_id))).toBe(true);

    // It has printed just what an unbroken subscription gives.
    const cursors = subscriber.printed.map(({ cursor }) => cursor);
    const unbroken = apiOf(server).subscribe(
      'subscription ($after: String) { feed(after: $after) { cursor } }',
      { after },
    );
    const isLast = (event: unknown) => JSON.stringify(event).includes(`"${cursors.at(-1)}"`);
    expect(await collect(unbroken, isLast)).toEqual(cursors.map((cursor) => ({ cursor })));

    // Revoking the key ends both, so it was the key that let them in.
    await press(button(page, 'Revoke'));
    await untilDialogHasFocus(page);
    await press(button(page, 'Revoke it'));
    expect(await resumed.exitCode).toBe(1);
    await expect(mcp.call('get_run', { run_id: seen.run_id })).rejects.toThrow(/revoked/);

    expect(problems).toEqual([]);
    await expectInjectionRefused({ page, violations });
  },
);
