import { expect, onTestFinished, test } from 'vitest';
import { spawnCandor } from '../support/candor-process.ts';
import { FOLDER_STORY, writeMarketFolder } from '../support/market-folder.ts';
import { createTestDatabase } from '../support/test-database.ts';

test('scan prints the unusual moves, and exits with 3 when a symbol fails', async () => {
  const [database, folder] = await Promise.all([createTestDatabase(), writeMarketFolder()]);
  onTestFinished(async () => {
    await Promise.all([database.drop(), folder.remove()]);
  });
  const { exitCode, stdout } = await spawnCandor(
    ['scan', 'zeta', 'QUIL', 'NOPE', '--date', FOLDER_STORY.earningsDay],
    { ...database.environment, MARKET_DATA_DIR: folder.directory },
  ).ended;
  expect(stdout.trimEnd().split('\n')).toEqual([
    '3 symbols, 1 unusual move.',
    expect.stringMatching(/^ZETA \+18\.00% on 2024-02-22 · company news/),
    expect.stringMatching(/^NOPE failed: \S/),
  ]);
  expect(exitCode).toBe(3);
});
