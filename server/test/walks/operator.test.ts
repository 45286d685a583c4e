import path from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { npmInstall, packTarball, STEP_TIMEOUT_MS } from '../../../scripts/packaging.ts';
import type { Environment } from '../../src/settings/settings.ts';
import { button, panel, withBrowser } from '../browser/browser.ts';
import { PASSWORD } from '../support/accounts.ts';
import { apiOf } from '../support/api.ts';
import { BUILT_COMMAND, serveCandor, spawnCandor } from '../support/candor-process.ts';
import { databaseUrl, onPostgres, POSTGRES_URL, uniqueName } from '../support/postgres.ts';
import { scratchFolder } from '../support/test-database.ts';
import { makeKey } from './api-keys.ts';
import { goTo, press, type } from './keyboard.ts';
import { prepare, setupsOf } from './setups.ts';

const EMAIL = 'owner@example.com';
const MODEL_KEY = 'sk-operator-0123456789';

if (!POSTGRES_URL)
  process.stderr.write("Skipping the operator's walk: TEST_DATABASE_URL names no Postgres.\n");

let command = BUILT_COMMAND;
beforeAll(() => {
  if (process.env.THOROUGH !== 'true') return;
  const prefix = scratchFolder();
  npmInstall(prefix, '--global', '--prefix', prefix, packTarball(prefix));
  command = path.join(prefix, 'bin/candor');
}, STEP_TIMEOUT_MS);

/** Gives what it prints. */
async function candor(environment: Environment, ...args: string[]): Promise<string> {
  const spawned = spawnCandor(args, environment, environment.DATA_DIR, command);
  const { exitCode, stdout, stderr } = await spawned.ended;
  expect(exitCode, stderr).toBe(0);
  return stdout;
}

async function serve(environment: Environment) {
  const server = await serveCandor(environment, ['serve'], command);
  onTestFinished(async () => {
    await server.kill('SIGKILL');
  });
  return server;
}

async function addModel(page: Page, address: string): Promise<void> {
  await goTo(page, 'Set up a model');
  await press(page.getByRole('radio').first(), 'ArrowLeft');
  await page.getByRole('radio', { name: /^Another/, checked: true }).waitFor();
  await type(page.getByLabel('Address'), address);
  await type(page.getByLabel(/^Key/), MODEL_KEY);
  await press(button(page, 'List its models'));
  await press(button(page, 'Test'));
  await panel(page, '4. Test and save').getByText('answered in the form that runs need').waitFor();
  await press(button(page, 'Save'));
  await panel(page, 'The model is set').waitFor();
}

async function enter(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) await type(page.getByLabel(label), text);
  await page.keyboard.press('Enter');
  await button(page, 'Profile: Desk owner').waitFor();
}

const open = withBrowser();

test.skipIf(!POSTGRES_URL).for(setupsOf({ market: 'demo', engine: 'MODEL' }))(
  'an operator adds a model, turns on sign-in, moves to Postgres and restores: $market market, $engine',
  { timeout: 300_000 },
  async (setup) => {
    const database = uniqueName();
    await onPostgres(`CREATE DATABASE ${database}`);
    onTestFinished(() => onPostgres(`DROP DATABASE ${database} WITH (FORCE)`));
    const { model, marketSettings } = await prepare(setup);
    const symbol = setup.market === 'demo' ? 'ACME.DEMO' : 'NVDA';
    const alone = { ...marketSettings, DATA_DIR: scratchFolder(), USE_KEYCHAIN: 'false' };
    const shared = { ...alone, SIGN_IN: 'true' };
    const moved = { ...shared, DATABASE_URL: databaseUrl(database) };
    const analyze = async (environment: Environment) =>
      z
        .object({ id: z.string(), engine: z.string(), status: z.literal('COMPLETED') })
        .parse(JSON.parse(await candor(environment, 'analyze', symbol, '--fresh', '--json')));

    // The first start, a model, and a run from before or after it was added.
    const first = await serve(alone);
    const early = setup.engine === 'RULES' ? await analyze(alone) : null;
    const local = await open(first.url);
    await local.page.locator('h1').waitFor();
    await addModel(local.page, model.baseUrl);
    const run = early ?? (await analyze(alone));
    expect(run.engine).toBe(setup.engine);
    const { key } = await makeKey(local.page, 'Dashboard');
    expect(local.problems).toEqual([]);
    await local.page.close();
    await first.kill('SIGINT');

    // Sign-in, by the link that the server prints.
    const second = await serve(shared);
    await expect.poll(() => second.output.stdout).toContain('/setup#');
    const [link = ''] = /http\S+\/setup#\S+/.exec(second.output.stdout) ?? [];
    const owner = await open(link);
    await enter(owner.page, { Name: 'Desk owner', Email: EMAIL, Password: PASSWORD });
    await owner.page.close();
    await second.kill('SIGINT');

    // The move.
    expect(await candor(shared, 'backup', 'move.backup.gz')).toContain('Backed up to');
    expect(await candor(shared, 'restore', '--check', 'move.backup.gz')).toContain('whole');
    expect(await candor(moved, 'restore', 'move.backup.gz')).toContain('Restored');
    const third = await serve(moved);
    expect(third.output.stdout).toMatch(/Database +Postgres/);

    // The password, the run, the key and the model are all there.
    const { page, problems } = await open(`${third.url}/runs/${run.id}`);
    await enter(page, { Email: EMAIL, Password: PASSWORD });
    await page.getByRole('heading', { level: 1, name: symbol }).waitFor();
    await expect(apiOf(third).query('{ viewer { id } }')).rejects.toThrow('UNAUTHENTICATED');
    expect(await apiOf(third, 'owner', { key }).query('{ runs { nodes { id } } }')).toEqual({
      nodes: [{ id: run.id }],
    });
    model.requests.length = 0;
    expect(await analyze(moved)).toMatchObject({ engine: 'MODEL' });
    expect(model.requests[0]).toMatchObject({ authorization: `Bearer ${MODEL_KEY}` });
    expect(problems).toEqual([]);

    for (const file of ['licenses.txt', 'notice.txt'])
      expect(await (await fetch(`${third.url}/${file}`)).text()).toContain('TradingView, Inc');

    // Back to the backup, which does not have the later run.
    await page.close();
    await third.kill('SIGINT');
    expect(await candor(moved, 'restore', '--replace', 'move.backup.gz')).toContain('Restored');
    const fourth = await serve(moved);
    expect(await apiOf(fourth, 'owner', { key }).query('{ runs { nodes { id } } }')).toEqual({
      nodes: [{ id: run.id }],
    });
  },
);
