import { expect, test } from 'vitest';
import { z } from 'zod';
import { apiOf } from '../support/api.ts';
import { startRoundMarket } from '../support/round-market.ts';
import { importerOf } from '../support/trade-files.ts';

const { server, api, trader, advance } = await startRoundMarket();
const FIELDS = `{ __typename ... on Error { message } ... on Trade {
  id short unmatchedQuantity pnl { amount } price { amount currency } fee { amount currency } note emotionalTag tagCorrected } }`;
const resultSchema = z.looseObject({ id: z.string().optional() });

const add = async (
  account: string,
  side: string,
  quantity: string,
  price: string,
  tradeDate: string,
  rest = {},
) =>
  resultSchema.parse(
    await api.query(`mutation ($input: TradeAddInput!) { tradeAdd(input: $input) ${FIELDS} }`, {
      input: { symbol: 'flat', account, side, quantity, price, tradeDate, ...rest },
    }),
  );
const update = (id: string | undefined, changes: object, as = api) =>
  as.query(`mutation ($input: TradeUpdateInput!) { tradeUpdate(input: $input) ${FIELDS} }`, {
    input: { id, ...changes },
  });
const remove = (id: string | undefined, as = api) =>
  as.query(`mutation { tradeDelete(input: { id: "${id}" }) { __typename } }`);
const holdings = async (account: string) =>
  z
    .array(z.looseObject({ account: z.string() }))
    .parse(await api.query('{ holdings { account quantity cost { amount } value { amount } } }'))
    .filter((holding) => holding.account === account);

test('typing, correcting and deleting a trade changes every result that follows from it', async () => {
  const sale = await add('Edits', 'SELL', '10', '110', '2024-02-05', { fee: '2.07' });
  expect(sale).toMatchObject({ pnl: null, unmatchedQuantity: '10', short: false });
  expect(await update(sale.id, { short: true })).toMatchObject({
    unmatchedQuantity: '0',
    short: true,
  });
  await expect
    .poll(() => holdings('Edits'))
    .toMatchObject([{ quantity: '-10', value: { amount: '-1000' } }]);

  const purchase = await add('Edits', 'BUY', '10', '100', '2024-02-01');
  expect(await update(sale.id, { note: ' =1+1 <b> ' })).toMatchObject({
    pnl: { amount: '97.93' },
    note: '=1+1 <b>',
  });
  await update(purchase.id, { price: '105' });
  expect(await update(sale.id, { fee: null })).toMatchObject({
    pnl: { amount: '50' },
    fee: null,
    note: '=1+1 <b>',
  });
  expect(await remove(purchase.id)).toEqual({ __typename: 'TradeDeletion' });
  expect(await update(sale.id, { short: null })).toMatchObject({
    pnl: null,
    unmatchedQuantity: '10',
  });

  expect(await update(sale.id, { emotionalTag: 'PANIC_SELL' })).toMatchObject({
    emotionalTag: 'PANIC_SELL',
    tagCorrected: true,
  });
  expect(await update(sale.id, { restoreTag: true })).toMatchObject({
    emotionalTag: null,
    tagCorrected: false,
  });
});

test("a holding follows the market's split, and stays apart from the paper account", async () => {
  await add('Splits', 'BUY', '10', '200', '2024-02-01', { symbol: 'SPLT' });
  await expect
    .poll(() => holdings('Splits'))
    .toMatchObject([{ quantity: '10', value: { amount: '2000' } }]);
  expect(await trader.refusal({ symbol: 'SPLT', side: 'SELL', quantity: '1' })).toMatch(
    /^No short selling/,
  );
  await advance('MONTH');
  await expect
    .poll(() => holdings('Splits'))
    .toMatchObject([{ quantity: '40', cost: { amount: '2000' }, value: { amount: '2400' } }]);
});

test('a symbol that no source knows is kept, and says that it has no prices', async () => {
  const trade = await add('Unknown', 'BUY', '100', '250', '2024-02-01', {
    symbol: 'NOPE.L',
    currency: 'GBX',
    fee: '5',
  });
  expect(trade).toMatchObject({
    price: { amount: '2.5', currency: 'GBP' },
    fee: { amount: '5', currency: 'GBP' },
  });
  expect(await holdings('Unknown')).toMatchObject([{ cost: { amount: '250' }, value: null }]);
  await expect
    .poll(() => api.query('{ tradedSymbols { symbol problem } }'))
    .toContainEqual({
      symbol: 'NOPE.L',
      problem: 'No source knows this symbol.',
    });
});

test("a corrected day takes its time along, on the trader's clock", async () => {
  await api.query(
    'mutation { preferencesUpdate(input: { timeZone: "America/New_York" }) { __typename } }',
  );
  const { id } = await add('Moved', 'BUY', '1', '100', '2023-11-03', {
    executedAt: '2023-11-03T13:30:00Z',
  });
  const timeAfter = async (changes: object) => {
    await update(id, changes);
    return api.query(`{ node(id: "${id}") { ... on Trade { tradeDate executedAt } } }`);
  };
  expect(await timeAfter({ tradeDate: '2023-11-02' })).toEqual({
    tradeDate: '2023-11-02',
    executedAt: '2023-11-02T13:30:00.000Z',
  });
  expect(await timeAfter({ tradeDate: '2023-11-06' })).toEqual({
    tradeDate: '2023-11-06',
    executedAt: '2023-11-06T14:30:00.000Z',
  });
  expect(await update(id, { executedAt: '2023-11-07T14:30:00Z' })).toMatchObject({
    message: expect.stringContaining('is not on 2023-11-06'),
  });
  expect(await timeAfter({ tradeDate: '2023-11-07', executedAt: null })).toEqual({
    tradeDate: '2023-11-07',
    executedAt: null,
  });
});

test('the symbol of an ISIN is named once, for its trades now and later', async () => {
  const isin = 'US0000000018';
  const file = (...days: string[]) =>
    [
      'Date,ISIN,Side,Quantity,Price,Currency',
      ...days.map((day) => `2024-02-${day},${isin},Buy,1,90,USD`),
    ].join('\n');
  const set = (input: object, as = api) =>
    as.query(
      'mutation ($input: TradesSymbolSetInput!) { tradesSymbolSet(input: $input) { __typename ... on TradesSymbolChange { symbol tradeCount } } }',
      { input: { isin, symbol: 'flat', ...input } },
    );
  const unnamed = () => api.query('{ securitiesWithoutSymbol { isin currency tradeCount } }');
  const files = importerOf(server);
  await files.add(file('01', '02'), { account: 'Isin' });
  await add('Euros', 'BUY', '1', '80', '2024-01-05', { symbol: null, isin, currency: 'EUR' });
  const inEuros = { isin, currency: 'EUR', tradeCount: 1 };
  expect(await unnamed()).toEqual([{ isin, currency: 'USD', tradeCount: 2 }, inEuros]);
  expect(await holdings('Isin')).toMatchObject([{ value: null }]);

  expect(await set({}, apiOf(server, 'demo'))).toEqual({ __typename: 'NotFoundError' });
  expect(await set({ symbol: ' ' })).toEqual({ __typename: 'InvalidInputError' });
  expect(await set({ isin: 'US1' })).toEqual({ __typename: 'InvalidInputError' });
  expect(await set({ currency: 'usd' })).toMatchObject({ symbol: 'FLAT', tradeCount: 2 });
  expect(await files.add(file('01', '02', '05'), { account: 'Isin' })).toMatchObject({
    added: 1,
    duplicates: 2,
  });
  await add('Isin', 'BUY', '1', '90', '2024-02-06', { symbol: null, isin });
  expect(await unnamed()).toEqual([inEuros]);
  await expect
    .poll(() => holdings('Isin'))
    .toMatchObject([{ quantity: '4', value: { amount: '400' } }]);
});

test('trades and round trips are filtered, sorted and paged', async () => {
  await add('Lists', 'BUY', '2', '100', '2024-01-02', { note: 'On a Tip' });
  await add('Lists', 'SELL', '1', '90', '2024-01-03');
  await add('Lists', 'SELL', '1', '130', '2024-01-04');
  await add('Lists', 'BUY', '1', '100', '2024-01-05');
  const pageSchema = z.object({
    nodes: z.array(z.object({ tradeDate: z.string() })),
    pageInfo: z.object({ endCursor: z.string() }),
  });
  const page = async (filter: string, rest = '') =>
    pageSchema.parse(
      await api.query(
        `{ trades(filter: { account: "Lists", ${filter} }, ${rest}) { nodes { tradeDate } pageInfo { endCursor } } }`,
      ),
    );
  const days = async (filter: string, rest?: string) =>
    (await page(filter, rest)).nodes.map(({ tradeDate }) => Number(tradeDate.slice(8)));

  expect(await days('', `after: "${(await page('', 'first: 2')).pageInfo.endCursor}"`)).toEqual([
    3, 2,
  ]);
  expect(await days('', 'sort: RESULT, direction: ASC')).toEqual([3, 4, 2, 5]);
  expect(await days('outcome: LOSS')).toEqual([3]);
  expect(await days('text: "a tip"')).toEqual([2]);
  expect(await days('side: BUY, from: "2024-01-03"')).toEqual([5]);
  expect(
    await api.query(
      '{ roundTrips(filter: { account: "Lists" }) { nodes { openQuantity pnl { amount } pnlRatio closing { tradeDate } trades { totalCount } } } }',
    ),
  ).toEqual({
    nodes: [
      { openQuantity: '1', pnl: null, pnlRatio: null, closing: null, trades: { totalCount: 1 } },
      {
        openQuantity: '0',
        pnl: { amount: '20' },
        pnlRatio: 0.1,
        closing: { tradeDate: '2024-01-04' },
        trades: { totalCount: 3 },
      },
    ],
  });
});

test('a bad trade gets its cause', async () => {
  const cases: [object, string][] = [
    [{ symbol: null }, 'a symbol or an ISIN'],
    [{ isin: 'US123' }, 'not an ISIN'],
    [{ quantity: '0' }, 'above 0'],
    [{ price: '-1' }, 'cannot be negative'],
    [{ currency: 'dollars' }, 'not a code such as USD'],
    [{ tradeDate: '2999-01-01' }, 'in the future'],
    [{ executedAt: '2024-02-09T15:00:00Z' }, 'is not on 2024-02-01'],
    [{ account: ' ' }, "An account's name"],
    [{ note: 'x'.repeat(2001) }, 'at most 2,000'],
  ];
  for (const [terms, cause] of cases) {
    expect(await add('Bad', 'BUY', '1', '1', '2024-02-01', terms)).toEqual({
      __typename: 'InvalidInputError',
      message: expect.stringContaining(cause),
    });
  }
  expect(await api.query('{ tradeAccounts }')).not.toContain('Bad');
});

test("a paper trade takes only a tag and a note, and nobody can touch another's trade", async () => {
  const order = await trader.place({ symbol: 'FLAT', quantity: '1' });
  await advance('WEEK');
  const {
    trades: [{ id }],
  } = z
    .object({ trades: z.tuple([z.object({ id: z.string() })]) })
    .parse(await trader.order(order, 'trades { id }'));
  expect(await update(id, { note: 'Planned' })).toMatchObject({ note: 'Planned' });
  expect(await update(id, { price: '1' })).toMatchObject({ __typename: 'RefusedError' });
  expect(await remove(id)).toEqual({ __typename: 'RefusedError' });

  const other = apiOf(server, 'demo');
  expect(await update(id, { note: 'Mine' }, other)).toMatchObject({ __typename: 'NotFoundError' });
  expect(await remove(id, other)).toEqual({ __typename: 'NotFoundError' });
  expect(await other.query(`{ node(id: "${id}") { id } }`)).toBeNull();
});
