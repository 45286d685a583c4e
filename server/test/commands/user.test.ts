import { statSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { reachServer } from '../../src/cli/connection/reach-server.ts';
import { addKey, PASSWORD, postAuth, setUpOwner, signIn } from '../support/accounts.ts';
import { statusOf } from '../support/callers.ts';
import { CANDOR_ARGUMENTS, serveCandor, spawnCandor } from '../support/candor-process.ts';
import { connectMcp } from '../support/mcp-client.ts';
import { createTestDatabase, scratchFolder } from '../support/test-database.ts';

const database = await createTestDatabase();
afterAll(() => database.drop());
const { DATA_DIR } = database.environment;

/** With no SIGN_IN of its own, as in another terminal. */
const candor = (...args: string[]) => spawnCandor(args, database.environment);

test('the operator sets up the owner, and uses commands, on a server with sign-in', async () => {
  const server = await serveCandor({ ...database.environment, SIGN_IN: 'true' });
  onTestFinished(async () => {
    await server.kill('SIGTERM');
  });
  const printed = /http\S+\/setup#\S+/.exec(server.output.stdout)?.[0] ?? '';
  const token = printed.replace(`${server.url}/setup#`, '');
  expect((await postAuth(server, 'invitation', { token })).status).toBe(200);
  const addressFile = readdirSync(DATA_DIR).find((name) => /^server.*json$/.test(name)) ?? '';
  expect(statSync(path.join(DATA_DIR, addressFile)).mode & 0o777).toBe(0o600);

  const link = (await candor('user', 'setup-link').ended).stdout.trim();
  expect((await postAuth(server, 'invitation', { token })).status).toBe(404);
  const owner = await setUpOwner(server, link);

  const [run, list, reset] = await Promise.all([
    candor('analyze', 'ACME.DEMO', '--depth', 'fast', '--demo-trader').ended,
    candor('user', 'list').ended,
    candor('user', 'reset-password', owner.email).ended,
  ]);
  expect(run).toMatchObject({ exitCode: 0, stderr: expect.stringContaining(server.url) });
  expect(list.stdout).toBe('owner@example.com  owner    Owner\n');
  expect(await statusOf(server, owner.api.headers)).toBe(401);
  const again = await signIn(server, owner.email, reset.stdout.trim());
  const { key, revoke } = await addKey(server, again);

  // As from another computer: no data folder, only an address and a key.
  const mcp = await connectMcp(
    new StdioClientTransport({
      command: process.execPath,
      args: [...CANDOR_ARGUMENTS, 'mcp'],
      env: {
        OFFLINE: 'true',
        DATA_DIR: scratchFolder(),
        CANDOR_URL: server.url,
        CANDOR_API_KEY: key,
      },
      cwd: DATA_DIR,
    }),
  );
  onTestFinished(() => mcp.close());
  expect(await mcp.refusal('analyze_stocks', { symbols: 'ACME.DEMO' })).toContain('RESEARCH');
  await revoke();
  expect(await mcp.refusal('get_run', { run_id: 'none' })).toContain('key was revoked');
});

test("a password is reset with no server, and a command's own server is closed to others", async () => {
  const reset = candor('user', 'reset-password', 'Owner@example.com', '--password-stdin');
  reset.child.stdin.end(`${PASSWORD}\n`);
  expect(await reset.ended).toMatchObject({ exitCode: 0, stdout: '' });

  const own = await reachServer({ ...database.environment, OFFLINE: 'true' });
  onTestFinished(() => own.stop?.());
  expect(await statusOf(own, {})).toBe(401);
  expect(await statusOf(own, { Authorization: `Bearer ${own.token}` })).toBe(200);
  await signIn(own, 'owner@example.com');
});
