import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { literal } from '../../server/src/domain/text/patterns.ts';
import type { Break } from './breaks.ts';
import { outcomeOf, type Outcome } from './outcome.ts';

const REPORT = 'report.json';

async function node(cwd: string, args: string[]): Promise<void> {
  await once(spawn(process.execPath, args, { cwd, stdio: 'ignore' }), 'close');
}

/** Runs one named test, with every case of its table, in a copy of the checkout. */
export async function runTest(folder: string, [file, name]: Break['test']): Promise<Outcome> {
  // These tests start the built command.
  if (file.startsWith('test/commands/'))
    await node(folder, ['--import', 'tsx', 'scripts/build.ts', 'server']);
  const report = path.join(folder, REPORT);
  rmSync(report, { force: true });
  await node(folder, [
    'node_modules/vitest/vitest.mjs',
    'run',
    `server/${file}`,
    `--testNamePattern=${literal(name).replaceAll(/%[a-z]/g, '.*')}`,
    '--no-cache',
    '--reporter=json',
    `--outputFile=${REPORT}`,
  ]);
  if (!existsSync(report)) return { kind: 'CRASHED', detail: 'Vitest wrote no report.' };
  return outcomeOf(JSON.parse(readFileSync(report, 'utf8')));
}
