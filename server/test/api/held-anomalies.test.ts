import { expect, onTestFinished, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY, writeMarketFolder } from '../support/market-folder.ts';
import { startTestServer } from '../support/test-server.ts';
import { HEADER, importerOf } from '../support/trade-files.ts';

const CANDOR_NOW = '2024-02-27T22:00:00Z';
const { server, api, demo } = await startDesk('RULES', { CANDOR_NOW });

const HELD = `query ($days: Int!) { heldAnomalies(days: $days) {
  uncheckedSymbols anomalies { onRecord instrument { symbol } statistics { date } } } }`;

test('the unusual days of what one holds are found with no scan, and a gap is named', async () => {
  const nothing = { anomalies: [], uncheckedSymbols: [] };
  expect(await api.query(HELD, { days: 7 })).toEqual(nothing);
  await importerOf(server).add(
    `${HEADER}\n2024-01-08,ZETA,BUY,2,10,0,USD\n2024-01-08,NOPE,BUY,2,10,0,USD`,
  );
  const jump = { instrument: { symbol: 'ZETA' }, statistics: { date: FOLDER_STORY.earningsDay } };
  expect(await api.query(HELD, { days: 7 })).toEqual({
    anomalies: [{ ...jump, onRecord: false }],
    uncheckedSymbols: ['NOPE'],
  });
  expect(await api.query(HELD, { days: 2 })).toMatchObject({ anomalies: [] });
  expect(JSON.stringify(await demo.query(HELD, { days: 7 }))).not.toMatch(/ZETA|NOPE/);

  await api.finish('explain', { symbol: 'ZETA', date: FOLDER_STORY.earningsDay });
  expect(await api.query(HELD, { days: 7 })).toMatchObject({
    anomalies: [{ ...jump, onRecord: true }],
  });
  await expect(api.query(HELD, { days: 63 })).rejects.toThrow('from 1 to 62');
});

test('prices that end before the last session show their unusual days, and are named as a gap', async () => {
  const folder = await writeMarketFolder();
  const [known = ''] = (await folder.read('prices/ZETA.csv')).split('2024-02-26');
  await folder.write('prices/ZETA.csv', known);
  const late = await startTestServer({ CANDOR_NOW, MARKET_DATA_DIR: folder.directory });
  onTestFinished(() => late.stop().then(() => folder.remove()));
  await importerOf(late).add(`${HEADER}\n2024-01-08,ZETA,BUY,2,10,0,USD`);
  expect(await apiOf(late).query(HELD, { days: 7 })).toMatchObject({
    anomalies: [{ statistics: { date: FOLDER_STORY.earningsDay } }],
    uncheckedSymbols: ['ZETA'],
  });
});
