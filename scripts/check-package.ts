// Installs Candor with npm in an empty folder, as an operator would, and has it do its main job.
// `pnpm test:package tarball` or `git` checks one way alone. The git way takes the last commit.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { npmInstall, packTarball, plainEnvironment, run, STEP_TIMEOUT_MS } from './packaging.ts';
import { ROOT } from './run-tool.ts';

const NOTICES = ['LICENSE', 'NOTICE.md', 'client/dist/licenses.txt', 'client/dist/notice.txt'];
const SHIPPED = /^(package\.json|(README|NOTICE)\.md|LICENSE|(server|client|prisma|examples)\/.*)$/;
const NEVER_SHIPPED =
  /\.test\.|\.map$|\.tsx?$|\.tsbuildinfo$|\.env|\.built-from$|^server\/(src|test)/;

/** Each gives what to hand to `npm install`. */
const WAYS: Record<string, (scratch: string) => string> = {
  tarball: packTarball,
  git: () => `git+${pathToFileURL(ROOT).href}`,
};

function checkFiles(installed: string): void {
  const files = readdirSync(installed, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(installed, path.join(entry.parentPath, entry.name)))
    .filter((file) => !file.startsWith('node_modules'));
  const strays = files.filter((file) => !SHIPPED.test(file) || NEVER_SHIPPED.test(file));
  assert.deepEqual(strays, [], 'The package holds files that it should not');
  const missing = NOTICES.filter((file) => !files.includes(file));
  assert.deepEqual(missing, [], 'The package lacks notices');
}

async function fetchText(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, init);
  assert.equal(response.status, 200, url);
  return response.text();
}

async function checkPages(url: string): Promise<void> {
  const [, script] = /<script[^>]* src="(\/assets\/[^"]+)"/.exec(await fetchText(url)) ?? [];
  assert.ok(script, 'The app has no script');
  assert.doesNotMatch(await fetchText(url + script), /^<!doctype/i);
  const page = await fetchText(`${url}/graphql`, { headers: { Accept: 'text/html' } });
  assert.match(page, /graphiql/i);
}

const finished = z.object({ status: z.literal('COMPLETED') });

async function checkMainJob(folder: string): Promise<void> {
  const command = path.join(folder, 'node_modules/.bin/candor');
  const env = {
    PATH: plainEnvironment.PATH,
    OFFLINE: 'true',
    USE_KEYCHAIN: 'false',
    PORT: '0',
    DATA_DIR: path.join(folder, 'data'),
  };
  const candor = (...args: string[]) => run(command, args, folder, env);
  const server = spawn(command, ['serve'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: STEP_TIMEOUT_MS,
  });
  const ended = once(server, 'close');
  try {
    let url: string | undefined;
    for await (const line of createInterface(server.stdout))
      if ((url = /ready at (\S+)/.exec(line)?.[1])) break;
    assert.ok(url, '`candor serve` ended before it was ready');
    await checkPages(url);
    finished
      .extend({ decisions: z.array(z.object({ finalAction: z.string() })).length(1) })
      .parse(JSON.parse(candor('analyze', 'ACME.DEMO', '--json')));
    finished
      .extend({ move: z.object({ cause: z.literal('COMPANY_NEWS') }) })
      .parse(JSON.parse(candor('explain', 'NIMB.DEMO', '--date', '2022-05-04', '--json')));
    candor('backup', 'candor.backup');
    assert.ok(existsSync(path.join(folder, 'candor.backup')));
  } finally {
    server.kill('SIGTERM');
    await ended;
  }
  assert.equal(server.exitCode, 0, '`candor serve` did not stop cleanly');
}

async function timed<Result>(name: string, step: () => Result): Promise<Awaited<Result>> {
  const startedAt = performance.now();
  const result = await step();
  console.log(`${name}: ${Math.round((performance.now() - startedAt) / 1000)} s`);
  return result;
}

const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(WAYS)) {
  const prepare = WAYS[name];
  assert.ok(prepare, `Name ${Object.keys(WAYS).join(' or ')}, or nothing for both.`);
  const scratch = mkdtempSync(path.join(tmpdir(), 'candor-package-'));
  try {
    const folder = path.join(scratch, 'empty');
    mkdirSync(folder);
    // Without it, npm would look for a project in the folders above.
    writeFileSync(path.join(folder, 'package.json'), '{}');
    await timed(`${name}, install on Node ${process.versions.node}`, () =>
      npmInstall(folder, prepare(scratch)),
    );
    checkFiles(path.join(folder, 'node_modules/candor'));
    await timed(`${name}, main job`, () => checkMainJob(folder));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
