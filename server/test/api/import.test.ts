import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { MAX_FILE_BYTES, MAX_FILE_ROWS } from '../../src/domain/imports/limits.ts';
import { sumOf } from '../../src/domain/money/exact.ts';
import { apiOf } from '../support/api.ts';
import { writeFolder } from '../support/market-folder.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';
import { startTestServer } from '../support/test-server.ts';
import { HEADER, importerOf, manyTrades } from '../support/trade-files.ts';

const bars = ['2022-08-22', '2022-08-23', '2022-08-24', '2022-08-25', '2022-08-26'].map(
  (day) => `${day},297,297,297,297,1000`,
);
const folder = await writeFolder({
  'prices/SPLT.csv': ['date,open,high,low,close,volume', ...bars].join('\n'),
  'corporate_actions.csv': 'symbol,ex_date,type,value\nSPLT,2022-08-25,split,3\n',
});
const server = await startTestServer({ MARKET_DATA_DIR: folder.directory });
afterAll(async () => {
  await server.stop();
  await folder.remove();
});
const [api, demoApi] = [apiOf(server), apiOf(server, 'demo')];
const [files, demoFiles] = [importerOf(server), importerOf(server, 'demo')];

const csv = (...rows: string[]) => [HEADER, ...rows].join('\n');
const BUY = '2024-02-01,ZZA,Buy,10,100,,USD';
const SELL = '2024-02-05,ZZA,Sell,10,110,2.07,USD';
const LATER = '2024-03-01,ZZB,Buy,1,50,,USD';

const pageSchema = z.object({
  totalCount: z.number(),
  nodes: z.array(
    z.looseObject({ id: z.string(), pnl: z.object({ amount: z.string() }).nullable() }),
  ),
});
const pageOf = async (filter: object, as = api) =>
  pageSchema.parse(
    await as.query(
      `query ($filter: TradeFilter) { trades(filter: $filter, direction: ASC, first: 100) { totalCount nodes {
        id side short quantity unmatchedQuantity tradeDate executedAt note pnl { amount } } } }`,
      { filter },
    ),
  );
const tradesOf = async (account: string, as = api) => (await pageOf({ account }, as)).nodes;
const holdingsOf = async (account: string) =>
  z
    .array(z.looseObject({ account: z.string() }))
    .parse(await api.query('{ holdings { account quantity cost { amount } } }'))
    .filter((holding) => holding.account === account);
const undo = (id: string | undefined, as = api) =>
  as.query(
    `mutation { tradesImportUndo(input: { id: "${id}" }) { __typename ... on TradeImportDeletion { removed kept } } }`,
  );
const correct = (input: object) =>
  api.query('mutation ($input: TradeUpdateInput!) { tradeUpdate(input: $input) { __typename } }', {
    input,
  });
const exported = async (account: string, as = api) =>
  z.string().parse(await as.query(`{ tradesExport(filter: { account: "${account}" }) }`));
const stored = () =>
  Promise.all([server.desk.prisma.trade.count(), server.desk.prisma.tradeImport.count()]);

test('identical buys are both kept, and the same or an overlapping file adds only what is new', async () => {
  const input = { account: 'Twins' };
  expect(await files.add(csv(BUY, BUY), input)).toMatchObject({
    added: 2,
    duplicates: 0,
    skipped: [],
  });
  expect(await files.add(csv(BUY, BUY), input)).toMatchObject({ added: 0, duplicates: 2 });
  const later = await files.add(csv(BUY, BUY, SELL), input);
  expect(later).toMatchObject({ added: 1, duplicates: 2, accounts: ['Twins'] });
  expect((await pageOf({ importId: later.id })).nodes).toMatchObject([
    { pnl: { amount: '97.93' } },
  ]);

  await correct({ id: (await tradesOf('Twins'))[0]?.id, price: '99' });
  expect(await files.add(csv(BUY, BUY, SELL), input)).toMatchObject({ added: 0, duplicates: 3 });
  expect(await files.add(csv(BUY), { account: 'Another' })).toMatchObject({ added: 1 });
});

test('an account in another letter case is the same account', async () => {
  await files.add(csv(BUY), { account: 'Pension' });
  expect(await files.add(csv(BUY, SELL), { account: 'pension' })).toMatchObject({
    added: 1,
    accounts: ['Pension'],
  });
  expect(await tradesOf('Pension')).toMatchObject([{}, { pnl: { amount: '97.93' } }]);
});

test('a time with no zone is read in the one given, and a date alone gets no hour', async () => {
  const timed = await files.add(csv('2024-01-15 16:33,ZZA,Buy,1,10,,EUR'), {
    account: 'Zones',
    timeZone: 'Europe/Berlin',
  });
  expect(timed).toMatchObject({ timeZone: 'Europe/Berlin' });
  await files.add(csv(BUY), { account: 'Zones' });
  expect(await tradesOf('Zones')).toMatchObject([
    { executedAt: '2024-01-15T15:33:00.000Z' },
    { tradeDate: '2024-02-01', executedAt: null },
  ]);
});

test('newest first, with a same-day sell above its buy, is flat and not short', async () => {
  await files.add(csv(LATER, '2024-02-01,ZZA,Sell,10,101,,USD', BUY), { account: 'Newest' });
  expect(await tradesOf('Newest')).toMatchObject([
    { side: 'BUY' },
    { short: false, pnl: { amount: '10' } },
    {},
  ]);
  expect(await holdingsOf('Newest')).toMatchObject([{ quantity: '1' }]);
});

test('a split is known by the time that the import is answered', async () => {
  await files.add(csv('2022-08-23,SPLT,Buy,1,890,,USD'), { account: 'Split' });
  expect(await holdingsOf('Split')).toMatchObject([{ quantity: '3', cost: { amount: '890' } }]);
});

test('a sell without its buy has no result, unless it is marked short or covered that day', async () => {
  await files.add(
    csv(
      '2024-02-01 10:00,ZZA,Sell,10,110,,USD',
      '2024-02-02 10:00,ZZB,Sell,5,50,,USD',
      '2024-02-02 11:00,ZZB,Buy,5,48,,USD',
    ),
    { account: 'Shorts' },
  );
  await files.add(csv('2024-02-05 10:00,ZZC,Sell short,2,20,,USD'), { account: 'Shorts' });
  const trades = await tradesOf('Shorts');
  expect(trades).toMatchObject([
    { short: false, pnl: null, unmatchedQuantity: '10' },
    { short: true },
    { pnl: { amount: '10' } },
    { short: true },
  ]);
  await correct({ id: trades[3]?.id, short: false });
  expect((await tradesOf('Shorts'))[3]).toMatchObject({ short: false, unmatchedQuantity: '2' });
});

test('a question, a preview and a refusal store nothing, and each names its cause', async () => {
  const before = await stored();
  const ambiguous = csv('03/04/2025,ZZA,Buy,1,10,,USD');
  const dividends = csv('2024-02-01,ZZA,Dividend,,,,USD', '2024-02-01,ZZA,Buy,0,10,,USD');
  expect((await files.add(ambiguous)).message).toMatch(/03\/04\/2025.*`dateOrder`/);
  expect(await files.preview(ambiguous)).toMatchObject({
    question: { about: 'DATE_ORDER' },
    added: 0,
  });
  expect(await files.preview(ambiguous, { dateOrder: 'DAY_FIRST' })).toMatchObject({
    question: null,
    added: 1,
    firstTrades: [{ line: 2, tradeDate: '2025-04-03' }],
  });
  expect((await files.add(dividends)).message).toMatch(/holds no trade\. Line 2: .*dividend/i);
  expect((await files.add(csv(BUY), { timeZone: 'Mars/Base' })).message).toContain('Mars/Base');
  expect(await files.add('')).toMatchObject({ __typename: 'InvalidInputError' });
  expect(await stored()).toEqual(before);
});

test('columns with unknown names are mapped by hand, and skipped rows stay on record', async () => {
  const file = 'aa,bb,cc,dd\n2024-02-01,ZZA,5,10\n2024-02-02,ZZA,many,10';
  expect(await files.preview(file)).toMatchObject({
    question: { about: 'COLUMNS' },
    headers: ['aa', 'bb', 'cc', 'dd'],
  });
  const columns = ['DATE', 'SYMBOL', 'QUANTITY', 'PRICE'].map((role, column) => ({ role, column }));
  const { id } = await files.add(file, { columns, currency: 'USD', account: 'Mapped' });
  expect(
    await api.query(
      `{ node(id: "${id}") { ... on TradeImport { fileName added skipped { line } } } }`,
    ),
  ).toEqual({
    fileName: 'trades.csv',
    added: 1,
    skipped: [{ line: 3 }],
  });
});

test('a file past a limit is refused, and only a file may be large', async () => {
  const rows = await files.add(`${HEADER}\n${`${BUY}\n`.repeat(MAX_FILE_ROWS + 100)}`);
  expect(rows.__typename).toBe('RefusedError');
  expect(rows.message).toContain('250,000');
  const large = await files.post('{ __typename }', new Uint8Array(MAX_FILE_BYTES + 2 ** 21));
  expect([large.status, await large.text()]).toEqual([413, expect.stringContaining('50 MB')]);
  expect((await files.post(`{ __typename } #${'x'.repeat(2 ** 20)}`, '')).ok).toBe(false);
});

test('undo keeps what a later import holds too, with its notes', async () => {
  const input = { account: 'Undo' };
  const first = await files.add(csv(BUY, SELL), input);
  const second = await files.add(csv(SELL, LATER), input);
  const third = await files.add(csv(SELL), input);
  await correct({ id: (await tradesOf('Undo'))[1]?.id, note: 'Mine' });
  expect(await undo(first.id)).toMatchObject({ removed: 1, kept: 1 });
  expect(await tradesOf('Undo')).toMatchObject([{ note: 'Mine', pnl: null }, { side: 'BUY' }]);
  expect(await undo(first.id)).toEqual({ __typename: 'NotFoundError' });
  expect(await undo(second.id)).toMatchObject({ removed: 1, kept: 1 });
  expect(await undo(third.id)).toMatchObject({ removed: 1, kept: 0 });
  expect(await files.add(csv(BUY, SELL), input)).toMatchObject({ added: 2 });
});

test("one trader cannot see, undo or export another's import, nor does it count as theirs", async () => {
  const { id } = await files.add(csv(BUY), { account: 'Private' });
  expect(await demoApi.query(`{ node(id: "${id}") { id } }`)).toBeNull();
  expect(JSON.stringify(await demoApi.query('{ tradeImports { nodes { id } } }'))).not.toContain(
    id,
  );
  expect(await undo(id, demoApi)).toEqual({ __typename: 'NotFoundError' });
  expect(await exported('Private', demoApi)).not.toContain('ZZA');
  expect(await demoFiles.add(csv(BUY), { account: 'Private' })).toMatchObject({ added: 1 });
});

test('an export is safe in a spreadsheet, gives the same results elsewhere, and does not double its own record', async () => {
  const account = '=Export';
  await files.add(csv(BUY, BUY, SELL, '2024-02-06 09:31:05,ZZB,Sell short,2.5,20.125,0.1,USD'), {
    account,
  });
  await api.query(`mutation { tradeAdd(input: { account: "${account}", symbol: "ZZB", side: BUY, quantity: "2.5", price: "21",
    fee: "1", feeCurrency: "EUR", tradeDate: "2024-02-07", note: "=1+1, \\"so\\"" }) { __typename } }`);
  await correct({ id: (await tradesOf(account))[0]?.id, price: '99' });
  const text = await exported(account);
  expect(text).toContain(`2024-02-07,,'=Export,ZZB,,,BUY,2.5,21,USD,1,EUR,-2.2875,`);
  expect(text).toContain(`"'=1+1, ""so"""`);
  expect(await files.add(text)).toMatchObject({ added: 0, duplicates: 5 });
  expect(await demoFiles.add(text)).toMatchObject({ added: 5, skipped: [] });
  const withoutIds = async (as = api) =>
    (await tradesOf(account, as)).map(({ id: _id, ...trade }) => trade);
  expect(await withoutIds(demoApi)).toEqual(await withoutIds());
});

test("an export carries the splits that only a broker's file knows of", async () => {
  const account = 'Stated';
  const splits = [
    '2024-02-02,ZZA,Stock split,20,,,USD',
    '2024-02-20,ZZA,Reverse split 1 for 4,,,,USD',
  ];
  await files.add(csv(BUY, ...splits, '2024-03-01,ZZA,Sell,7.5,200,,USD'), { account });
  await demoFiles.add(await exported(account));
  for (const as of [api, demoApi])
    expect(await tradesOf(account, as)).toMatchObject([{}, { pnl: { amount: '500' } }]);
});

test('an import that is cancelled while it stores leaves nothing, and two at once add a file once', async () => {
  const before = await stored();
  const progress = api.subscribe(
    'subscription { tradesImportProgress(progressKey: "k") { stage } }',
  );
  const cancel = (as = api) =>
    as.query('mutation { tradesImportCancel(input: { progressKey: "k" }) { __typename } }');
  const importing = files.add(manyTrades(20_000), { account: 'Many', progressKey: 'k' });
  for await (const event of progress) if (JSON.stringify(event).includes('STORING')) break;
  expect(await cancel(demoApi)).toEqual({ __typename: 'NotFoundError' });
  expect(await cancel()).toEqual({ __typename: 'TradeImportProgress' });
  expect(await importing).toMatchObject({ __typename: 'RefusedError' });
  expect(await stored()).toEqual(before);

  const both = await Promise.all([1, 2].map(() => files.add(manyTrades(50), { account: 'Many' })));
  expect(both.map(({ added }) => added)).toEqual(expect.arrayContaining([50, 0]));
});

describe.skipIf(lacksSharedData("the import of brokers' files"))("brokers' files", () => {
  const read = (name: string) => new Uint8Array(readFileSync(sharedPath('brokers', name)));

  test('the thinkorswim statement nets 99.00 USD', async () => {
    const { id } = await files.add(read('thinkorswim_statement.csv'));
    const { nodes } = await pageOf({ importId: id });
    expect(sumOf(nodes.map(({ pnl }) => pnl?.amount ?? 0)).toFixed(2)).toBe('99.00');
  });

  test('the Webull file gives 840 trades', async () => {
    const { id } = await files.add(read('webull_orders.csv'));
    expect((await pageOf({ importId: id })).totalCount).toBe(840);
  });
});
