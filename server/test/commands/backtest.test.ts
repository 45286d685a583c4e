import { expect, onTestFinished, test } from 'vitest';
import { spawnCandor } from '../support/candor-process.ts';
import { writeMarketFolder } from '../support/market-folder.ts';
import { createTestDatabase } from '../support/test-database.ts';

test("backtest prints the report, and exits with 3 when a new listing's first decisions fail", async () => {
  const [database, folder] = await Promise.all([createTestDatabase(), writeMarketFolder()]);
  onTestFinished(async () => {
    await Promise.all([database.drop(), folder.remove()]);
  });
  const { exitCode, stdout } = await spawnCandor(
    ['backtest', 'zeta,QUIL', '--from', '2023-01-01', '--to', '2023-06-30', '--step', 'month'],
    { ...database.environment, MARKET_DATA_DIR: folder.directory },
  ).ended;
  expect(stdout).toContain('2 symbols from 2023-01-02 to 2023-06-30 · RULES · 12 decisions');
  for (const name of ['The desk', 'SPY', 'Equal weight', 'Momentum'])
    expect(stdout).toMatch(new RegExp(`^${name} +[+-]?\\d`, 'm'));
  expect(stdout).toContain('! 2 of the decisions failed.');
  expect(exitCode).toBe(3);
});
