import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { CANDOR_ARGUMENTS, serveCandor, spawnCandor } from '../support/candor-process.ts';
import { connectMcp } from '../support/mcp-client.ts';
import { createTestDatabase } from '../support/test-database.ts';

const database = await createTestDatabase();
afterAll(() => database.drop());

test('it works with no server, hands the database to one that starts, and then uses that', async () => {
  const { DATABASE_URL, ...local } = database.environment;
  const mcp = await connectMcp(
    new StdioClientTransport({
      command: process.execPath,
      args: [...CANDOR_ARGUMENTS, 'mcp', '--demo-trader'],
      cwd: local.DATA_DIR,
      env: { OFFLINE: 'true', ...local, ...(DATABASE_URL && { DATABASE_URL }) },
    }),
  );
  onTestFinished(() => mcp.close());
  const steps: number[] = [];
  const run = await mcp.call(
    'analyze_stocks',
    { symbols: 'ACME.DEMO', depth: 'fast' },
    { onprogress: ({ progress }) => steps.push(progress) },
  );
  expect(run).toMatchObject({ status: 'COMPLETED', simulated: true });
  expect(steps.slice(0, 3)).toEqual([0, 1, 2]);
  expect(await mcp.refusal('get_run', { run_id: 'none' })).toContain('no run with that id');

  const server = await serveCandor(database.environment);
  onTestFinished(async () => {
    await server.kill('SIGKILL');
  });
  expect(await apiOf(server, 'demo').read(String(run.run_id), 'status')).toEqual({
    status: 'COMPLETED',
  });
  expect(await mcp.call('get_run', { run_id: run.run_id })).toEqual(run);
});

test('standard output holds only the protocol, and the command ends with its input', async () => {
  const { child, output, ended } = spawnCandor(['mcp'], database.environment);
  onTestFinished(() => void child.kill('SIGKILL'));
  const clientInfo = { name: 'test', version: '1' };
  const messages = [
    {
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
    },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'query_user_patterns' } },
  ];
  for (const message of messages)
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  // The answer waits for the command to start a server of its own.
  await expect.poll(() => output.stdout, { timeout: 90_000 }).toContain('"id":2');
  child.stdin.end();
  const { exitCode, stdout } = await ended;
  expect(exitCode).toBe(0);
  const lines = stdout.trimEnd().split('\n');
  expect(lines.map((line): unknown => JSON.parse(line))).toMatchObject([
    { id: 1, result: { serverInfo: { name: 'candor' } } },
    { id: 2, result: { structuredContent: { user_name: 'Owner' } } },
  ]);
});
