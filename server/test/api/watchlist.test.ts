import { beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import type { Api } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';

const { server, folder, api, demo } = await startDesk('RULES');
beforeEach(() => server.desk.prisma.watch.deleteMany());

const listSchema = z.object({ instruments: z.array(z.object({ symbol: z.string() })) });
const symbolsIn = (list: unknown) => listSchema.parse(list).instruments.map(({ symbol }) => symbol);
const watched = async (user: Api) =>
  symbolsIn(await user.query('{ watchlist { instruments { symbol } } }'));
const change =
  (field: string) =>
  (symbol: string, user = api) =>
    user.query(
      `mutation ($symbol: String!) { ${field}(input: { symbol: $symbol }) { __typename ... on Watchlist { instruments { symbol } } ... on Error { message } } }`,
      { symbol },
    );
const [add, remove] = [change('watchlistAdd'), change('watchlistRemove')];

test('it keeps each symbol once, in the order of adding, for its user alone', async () => {
  for (const typed of ['zeta', 'VIX', 'acme.demo', ' $ZETA ', 'vix']) await add(typed);
  await add('QUIL', demo);
  expect(await watched(api)).toEqual(['ZETA', '^VIX', 'ACME.DEMO']);
  expect(symbolsIn(await remove('ZETA', demo))).toEqual(['QUIL']);
  expect(symbolsIn(await remove('vix'))).toEqual(['ZETA', 'ACME.DEMO']);
  expect(symbolsIn(await remove('NOSUCH'))).toEqual(['ZETA', 'ACME.DEMO']);
});

test('an unknown symbol is refused with suggestions, and text that is none with the cause', async () => {
  expect(await add('Zetaline')).toEqual({
    __typename: 'NotFoundError',
    message: expect.stringContaining('Did you mean ZETA (Zetaline Robotics Inc.)?'),
  });
  for (const result of [await add('two words'), await remove('')])
    expect(result).toMatchObject({ __typename: 'InvalidInputError' });
  expect(await watched(api)).toEqual([]);
});

test('a symbol whose source is down costs only its own quote, and can be removed', async () => {
  await folder.write('prices/FADE.csv', 'date,close\n2024-06-28,21\n');
  await add('FADE');
  await add('ZETA');
  await folder.write('prices/FADE.csv', 'date,close\n');
  expect(await api.send('{ watchlist { instruments { symbol quote { at } } } }')).toMatchObject({
    data: {
      watchlist: {
        instruments: [
          { symbol: 'FADE', quote: null },
          { symbol: 'ZETA', quote: { at: expect.stringContaining('2024-06-28') } },
        ],
      },
    },
    errors: [{ extensions: { code: 'UNAVAILABLE' } }],
  });
  expect(symbolsIn(await add('FADE'))).toEqual(['FADE', 'ZETA']);
  expect(symbolsIn(await remove('FADE'))).toEqual(['ZETA']);
  expect(await add('FADE')).toMatchObject({ __typename: 'UnavailableError' });
});

test('of 105 symbols added at once, 100 stay', async () => {
  const symbols = Array.from({ length: 105 }, (_, index) => `S${index}`);
  for (const symbol of symbols)
    await folder.write(`prices/${symbol}.csv`, 'date,close\n2024-06-28,21\n');
  const results = await Promise.all(symbols.map((symbol) => add(symbol)));
  expect(results.filter((result) => JSON.stringify(result).includes('at most 100'))).toHaveLength(
    5,
  );
  const list = await watched(api);
  expect(list).toHaveLength(100);
  expect(symbolsIn(await add(list[0] ?? ''))).toEqual(list);
});
