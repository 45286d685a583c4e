import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { apiOf } from '../support/api.ts';
import { serveCandor, spawnCandor } from '../support/candor-process.ts';
import { createTestDatabase, scratchFolder } from '../support/test-database.ts';
import { HEADER, importerOf, manyTrades } from '../support/trade-files.ts';

const database = await createTestDatabase();
const server = await serveCandor(database.environment);
afterAll(async () => {
  await server.kill('SIGKILL');
  await database.drop();
});

const folder = scratchFolder();
writeFileSync(path.join(folder, 'plain.csv'), `${manyTrades(4)}\n2024-02-01,ZZA,Dividend,,,,USD`);
writeFileSync(path.join(folder, 'dates.csv'), `${HEADER}\n03/04/2025,ZZA,Buy,1,10,,USD`);
writeFileSync(path.join(folder, 'years.csv'), `${HEADER}\n24/03/04,ZZA,Buy,1,10,,USD`);
const candor = (...args: string[]) =>
  spawnCandor(['import', ...args], database.environment, folder).ended;

test('through a running server, each file is reported by itself, and a question names its option', async () => {
  const [missing, mixed] = await Promise.all([
    candor('dates.csv', 'gone.csv'),
    candor('plain.csv', 'dates.csv', 'years.csv'),
  ]);
  expect([missing.exitCode, missing.stderr]).toEqual([2, expect.stringContaining('gone.csv')]);
  expect(mixed.exitCode).toBe(3);
  expect(mixed.stdout).toMatch(
    /^plain.csv: added 4 trades; 0 already there; 1 row skipped\.[^]*Skipped line 6: /,
  );
  expect(mixed.stderr).toMatch(/dates.csv: .*03\/04\/2025.*--date-order/);
  expect(mixed.stderr).toMatch(/years.csv: .*2004-03-24 or 2024-03-04.*the year.*--date-order/);
});

test('an import that is killed while it stores adds nothing, and the command works with no server', async () => {
  const progress = apiOf(server).subscribe(
    'subscription { tradesImportProgress(progressKey: "k") { stage fraction } }',
  );
  const importing = importerOf(server)
    .add(manyTrades(20_000), { progressKey: 'k' })
    .catch(() => 'lost');
  for await (const event of progress) {
    const { stage, fraction } = z
      .object({ stage: z.string(), fraction: z.number().nullable() })
      .parse(event);
    if (stage === 'STORING' && fraction) break;
  }
  await server.kill('SIGKILL');
  expect(await importing).toBe('lost');

  writeFileSync(
    path.join(folder, 'again.csv'),
    manyTrades(10).replace('\n', '\n21/03/04,ZZA,Buy,1,10,,USD\n'),
  );
  const { exitCode, stdout } = await candor(
    'again.csv',
    '--preview',
    '--json',
    '--date-order',
    'year-first',
  );
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    files: [{ file: 'again.csv', added: 7, duplicates: 4 }],
  });
  expect(stdout).toContain('2021-03-04');
});
