import { afterAll, expect, test } from 'vitest';
import { importTrades } from '../../src/services/imports/import-trades.ts';
import { RunningImports } from '../../src/services/imports/running-imports.ts';
import { undoImport } from '../../src/services/imports/undo-import.ts';
import { startTestServer } from '../support/test-server.ts';
import { manyTrades } from '../support/trade-files.ts';

const server = await startTestServer();
afterAll(() => server.stop());
const { prisma } = server.desk;
const owner = await prisma.user.findUniqueOrThrow({ where: { profile: 'OWNER' } });

/** Processes share the database, and not the queue that keeps one process's imports apart. */
const another = () => ({ ...server.desk, runningImports: new RunningImports() });

function add(account: string, count: number) {
  const choices = {
    account,
    timeZone: null,
    currency: null,
    dateOrder: null,
    decimalMark: null,
    sheet: null,
    columns: null,
  };
  return importTrades(another(), owner.id, {
    file: new File([manyTrades(count)], 'a.csv'),
    choices,
    progressKey: null,
  });
}
const rowsOf = (account: string) => prisma.trade.count({ where: { account } });

test('three processes that import one file at once add it once', async () => {
  const imports = await Promise.all([add('Race', 40), add('Race', 40), add('Race', 40)]);
  expect(imports.map(({ added }) => added).toSorted((one, other) => one - other)).toEqual([
    0, 0, 40,
  ]);
  expect(await rowsOf('Race')).toBe(40);
});

test('undos and an overlapping import at once lose none of its trades', async () => {
  const earlier = [await add('Overlap', 60), await add('Overlap', 40)];
  await Promise.all([
    add('Overlap', 20),
    ...earlier.map(({ id }) => undoImport(another(), owner.id, id)),
  ]);
  expect(await rowsOf('Overlap')).toBe(20);
});

test('what a dead import left behind is swept at the next start', async () => {
  const { id } = await add('Dead', 10);
  await prisma.tradeImport.update({
    where: { id },
    data: { complete: false, writtenAt: new Date(0) },
  });
  await server.restart();
  await expect.poll(() => server.desk.prisma.tradeImport.count({ where: { id } })).toBe(0);
  expect(await server.desk.prisma.trade.count({ where: { account: 'Dead' } })).toBe(0);
});
