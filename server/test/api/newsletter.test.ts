import { Client } from 'pg';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { DEMO_SEED_MOVE } from '../../src/services/demo/seed-demo.ts';
import { collect, type Api } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { mutate } from '../support/mutate.ts';
import { addNewsletterMarket, addTrade, HOSTILE_HEADLINE, scanDay } from '../support/newsletter.ts';
import { advanceClock } from '../support/practice.ts';
import { traderOf } from '../support/trader.ts';

const { earningsDay, unexplainedDay, marketDay } = FOLDER_STORY;
const { server, folder, api, demo } = await startDesk('RULES');

const pageSchema = z.object({
  totalCount: z.number(),
  pageInfo: z.object({ endCursor: z.string().nullable(), hasNextPage: z.boolean() }),
  nodes: z.array(
    z.looseObject({
      move: z.object({
        id: z.string(),
        instrument: z.object({ symbol: z.string() }),
        statistics: z.object({ date: z.string() }),
      }),
    }),
  ),
});

async function read(args = 'first: 100', fields = '', reader: Api = api) {
  const page = pageSchema.parse(
    await reader.query(`{ newsletter(${args}) { totalCount pageInfo { endCursor hasNextPage }
      nodes { ${fields} move { id instrument { symbol } statistics { date } } } } }`),
  );
  const names = page.nodes.map(({ move }) => `${move.instrument.symbol} ${move.statistics.date}`);
  return { ...page, names };
}

async function card(symbol: string, date: string, fields = '', reader: Api = api) {
  const args = `symbol: "${symbol}", from: "${date}", to: "${date}"`;
  const { nodes } = await read(args, fields, reader);
  const [only] = nodes;
  if (!only || nodes.length > 1) throw new Error(`${nodes.length} cards for ${symbol} on ${date}`);
  return only;
}

const POSITIONS =
  'positions { symbol account sharesBefore sharesAfter effect { amount currency } }';
const position = (symbol: string, account: string | null, shares: string[], effect: string) => {
  const [amount, currency] = effect.split(' ');
  const [sharesBefore, sharesAfter = sharesBefore] = shares;
  return { symbol, account, sharesBefore, sharesAfter, effect: { amount, currency } };
};

const explain = (symbol: string, date: string, personas: string[] = [], by: Api = api) =>
  by.finish('explain', { symbol, date, personas });
const unreadCount = (reader: Api = api) => reader.query('{ newsletterUnreadCount }');
const markAll = () =>
  api.query('mutation { newsletterMarkAllRead { ... on NewsletterReading { unreadCount } } }');

async function draftOf(personaKey: string, platform: 'X' | 'LINKEDIN') {
  const { id, revision, content } = await server.desk.prisma.draft.findFirstOrThrow({
    where: { personaKey, platform, move: { symbol: 'ZETA', date: new Date(earningsDay) } },
  });
  return { terms: `id: "Draft_${id}", revision: ${revision}`, content };
}

async function issue(args: string, reader: Api = api) {
  return z
    .object({ fileName: z.string(), text: z.string(), cardCount: z.number() })
    .parse(await reader.query(`{ newsletterIssue(${args}) { fileName text cardCount } }`));
}

beforeAll(async () => {
  await addNewsletterMarket(folder);
  const trade = (account: string, side: string, terms: string, date: string) => {
    const [symbol, quantity, price, currency = 'USD'] = terms.split(' ');
    return addTrade(
      api,
      account,
      `symbol: "${symbol}", side: ${side}, quantity: "${quantity}", price: "${price}", currency: "${currency}", tradeDate: "${date}"`,
    );
  };
  await trade('Main', 'BUY', 'SPLT 10 160', '2024-01-10');
  await trade('Main', 'SELL', 'SPLT 30 60', '2024-04-02');
  await trade('Hedge', 'SELL, short: true', 'SPLT 5 200', '2024-03-01');
  await trade('Main', 'BUY', 'TEA.L 1000 240 GBX', '2024-01-10');
  await trade('Main', 'SELL', 'TEA.L 1000 275 GBX', '2024-03-01');
  await trade('Main', 'BUY', 'CALM 7 100', '2024-01-10');
  await mutate(api, 'watchlistAdd', 'symbol: "ZETA"');
  await mutate(demo, 'watchlistAdd', 'symbol: "TEA.L"');
  await explain('ZETA', earningsDay, ['buffett', 'burry']);
  await explain('ZETA', unexplainedDay);
  await explain('ZETA', '2024-01-17');
  await explain('TEA.L', '2024-02-20');
  await explain('SPLT', '2024-02-21');
  await explain('SPLT', '2024-03-20');
  await scanDay(api, marketDay, ['ZETA', 'QUIL', 'CALM']);
});

const ALL = [
  `SPY ${marketDay}`,
  'SPLT 2024-03-20',
  `ZETA ${unexplainedDay}`,
  'SPLT 2024-02-21',
  'TEA.L 2024-02-20',
  `ZETA ${earningsDay}`,
  `${DEMO_SEED_MOVE.symbol} ${DEMO_SEED_MOVE.date}`,
];

describe('the order', () => {
  test('is by week, and within it holdings lead even a later move on the watchlist', async () => {
    const { names, nodes } = await read(undefined, 'section week');
    expect(names).toEqual(ALL);
    expect(nodes.slice(3, 6)).toMatchObject(
      ['HOLDINGS', 'HOLDINGS', 'WATCHLIST'].map((section) => ({ section, week: '2024-02-19' })),
    );
  });

  test("is each trader's own", async () => {
    const { names, nodes } = await read(
      'from: "2024-02-01", to: "2024-02-29"',
      `section ${POSITIONS}`,
      demo,
    );
    expect(names).toEqual(['TEA.L 2024-02-20', `ZETA ${earningsDay}`, 'SPLT 2024-02-21']);
    expect(nodes).toMatchObject(
      ['WATCHLIST', 'OTHER', 'OTHER'].map((section) => ({ section, positions: [] })),
    );
  });

  test('gives each card once over pages, even as each is read out of the list', async () => {
    const seen: string[] = [];
    for (let after: string | null = ''; after !== null;) {
      const page = await read(`first: 1, unread: true, after: "${after}"`);
      seen.push(...page.names);
      await mutate(api, 'newsletterMark', `moveId: "${page.nodes[0]?.move.id}"`);
      after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
    }
    expect(seen).toEqual(ALL);
    expect(await unreadCount()).toBe(0);
  });

  test.each([
    ['section: WATCHLIST', [`ZETA ${unexplainedDay}`, `ZETA ${earningsDay}`]],
    ['symbol: "quil"', [`SPY ${marketDay}`]],
    ['symbol: "CALM"', [`SPY ${marketDay}`]],
    ['leastStrength: MODERATE, from: "2024-01-01"', [`ZETA ${earningsDay}`]],
    ['from: "2024-03-20", to: "2024-03-31"', ['SPLT 2024-03-20']],
    ['hasTakes: true', []],
  ])('filters by %s', async (args, names) => {
    expect(await read(args)).toMatchObject({ names, totalCount: names.length });
  });

  test.each([
    ['after: "nonsense"', '`after` must be'],
    ['after: "2024-02-31~0~ZETA"', '`after` must be'],
    ['symbol: "a b"', 'is not a symbol'],
    ['from: "2024-03-01", to: "2024-02-01"', '`from` cannot be later'],
  ])('refuses %s', async (args, message) => {
    await expect(read(args)).rejects.toThrow(message);
  });
});

describe('a card', () => {
  test('has an article for its headline only when news is the cause', async () => {
    const fields = 'headline { text publisher url } summary';
    expect(await card('ZETA', earningsDay, fields)).toMatchObject({
      headline: { text: HOSTILE_HEADLINE, publisher: 'Test Wire', url: null },
      summary: expect.stringContaining('18.00%'),
    });
    expect((await card('ZETA', unexplainedDay, fields)).headline).toEqual({
      text: `${FOLDER_STORY.name} fell with no cause found`,
      publisher: null,
      url: null,
    });
  });

  test('charts the closes as they traded, and none after its day', async () => {
    const { closes } = await card('SPLT', '2024-02-21', 'closes');
    expect(closes).toEqual([...Array.from({ length: 29 }, () => 160), 200]);
  });

  test('counts the shares of its day: before a split, after it, and short', async () => {
    expect((await card('SPLT', '2024-02-21', POSITIONS)).positions).toEqual([
      position('SPLT', 'Main', ['10'], '400 USD'),
    ]);
    expect((await card('SPLT', '2024-03-20', POSITIONS)).positions).toEqual([
      position('SPLT', 'Hedge', ['-20'], '-200 USD'),
      position('SPLT', 'Main', ['40'], '400 USD'),
    ]);
  });

  test('gives pounds for a stock quoted in pence, though it has since been sold', async () => {
    expect((await card('TEA.L', '2024-02-20', POSITIONS)).positions).toEqual([
      position('TEA.L', 'Main', ['1000'], '250 GBP'),
    ]);
  });

  test('tells a market day once, with a holding whose own day was ordinary', async () => {
    const fields = `section headline { text } moverCount movers { instrument { symbol } } ${POSITIONS}`;
    expect(await card('SPY', marketDay, fields)).toMatchObject({
      section: 'HOLDINGS',
      headline: { text: 'The whole market rose' },
      moverCount: 2,
      movers: [{ instrument: { symbol: 'ZETA' } }, { instrument: { symbol: 'QUIL' } }],
      positions: [
        position('CALM', 'Main', ['7'], '21 USD'),
        position('SPLT', 'Hedge', ['-20'], '0 USD'),
        position('SPLT', 'Main', ['10'], '0 USD'),
      ],
    });
  });

  test("has the reader's coaching once, and nobody else's", async () => {
    await explain('SPLT', '2024-03-20');
    const fields = 'coachings { symbol coaching { riskAssessment } }';
    expect((await card('SPLT', '2024-03-20', fields)).coachings).toEqual([
      { symbol: 'SPLT', coaching: { riskAssessment: expect.stringContaining('You hold') } },
    ]);
    expect((await card('SPLT', '2024-03-20', fields, demo)).coachings).toEqual([]);
    expect((await issue('period: DAY, format: HTML, date: "2024-03-20"', demo)).text).not.toMatch(
      /Hedge|Your coaching/,
    );
  });
});

describe('takes and read marks', () => {
  const state = () => card('ZETA', earningsDay, 'unread takes { content }');

  test('only an approved take shows, and makes its card unread; an edit takes it away', async () => {
    await markAll();
    await mutate(api, 'draftDecline', (await draftOf('burry', 'X')).terms);
    expect(await state()).toMatchObject({ unread: false, takes: [] });

    const { terms, content } = await draftOf('buffett', 'X');
    await mutate(api, 'draftApprove', terms);
    expect(content).toContain('Parody, not Warren Buffett');
    expect(await state()).toMatchObject({ unread: true, takes: [{ content }] });
    expect((await read('hasTakes: true')).names).toEqual([`ZETA ${earningsDay}`]);

    expect(await markAll()).toEqual({ unreadCount: 0 });
    await mutate(api, 'draftEdit', `${terms}, content: "Patience pays."`);
    expect(await state()).toMatchObject({ unread: false, takes: [] });
    await mutate(api, 'draftApprove', (await draftOf('buffett', 'X')).terms);
    expect(await unreadCount()).toBe(1);
  });

  test('a revision makes a card unread, and explaining it again does not', async () => {
    await markAll();
    await explain('TEA.L', '2024-02-20');
    expect(await unreadCount()).toBe(0);
    await folder.write(
      'prices/TEA.L.csv',
      (await folder.read('prices/TEA.L.csv')).replaceAll('275', '280'),
    );
    await server.restart();
    await explain('TEA.L', '2024-02-20');
    expect((await read('unread: true')).names).toEqual(['TEA.L 2024-02-20']);
    expect((await card('TEA.L', '2024-02-20', POSITIONS)).positions).toEqual([
      position('TEA.L', 'Main', ['1000'], '300 GBP'),
    ]);
  });

  test("a mark is the reader's own, can be taken back, and reaches their feed", async () => {
    await markAll();
    const { move } = await card('ZETA', unexplainedDay);
    const after = await api.query('{ feedCursor }');
    await mutate(api, 'newsletterMark', `moveId: "${move.id}", read: false`);
    expect((await read('unread: true')).names).toEqual([`ZETA ${unexplainedDay}`]);
    expect(await unreadCount(demo)).toBe(ALL.length);
    const feed = api.subscribe(
      'subscription ($after: String) { feed(after: $after, topics: [NEWSLETTER]) { topic } }',
      { after },
    );
    expect(await collect(feed, () => true)).toEqual([{ topic: 'NEWSLETTER' }]);
  });

  test('a move with no card cannot be marked', async () => {
    const { prisma } = server.desk;
    const { id } = await prisma.move.findFirstOrThrow({
      where: { symbol: 'ZETA', isAnomaly: false },
    });
    for (const moveId of [`Move_${id}`, 'nonsense'])
      expect(
        await api.query(
          `mutation { newsletterMark(input: { moveId: "${moveId}" }) { __typename } }`,
        ),
      ).toEqual({ __typename: 'NotFoundError' });
    expect(await prisma.moveRead.count({ where: { moveId: id } })).toBe(0);
  });
});

describe('an issue', () => {
  test.each(['HTML', 'MARKDOWN'])(
    'in %s has its week, with only the approved takes',
    async (format) => {
      const { text, cardCount, fileName } = await issue(
        `period: WEEK, format: ${format}, date: "2024-02-25"`,
      );
      expect(cardCount).toBe(3);
      expect(fileName).toMatch(/^candor-newsletter-week-2024-02-19\.(html|md)$/);
      expect(text).toMatch(
        /Your holdings.*10 shares: \+400\.00 USD.*Your coaching.*Your watchlist.*Patience pays/s,
      );
      expect(text).toContain('Parody, not Warren Buffett');
      expect(text).not.toMatch(/Burry|for LinkedIn|unsupported|(?<!\\)<script/);
      expect(text).not.toMatch(format === 'HTML' ? /href=/ : /(?<!\\)\]\(/);
    },
  );

  test("is of the latest card's day by default, and says when it is empty", async () => {
    const latest = await issue('period: DAY, format: MARKDOWN');
    expect(latest).toMatchObject({ fileName: `candor-newsletter-${marketDay}.md`, cardCount: 1 });
    expect(latest.text).toMatch(/Biggest movers: ZETA \+.*, QUIL \+/);
    expect((await issue('period: DAY, format: HTML, date: "2024-01-17"')).text).toContain(
      'No unusual move',
    );
  });
});

test('a page costs as many statements for seven cards as for three', async () => {
  const fields = `closes ${POSITIONS} movers { instrument { name } } takes { persona { name } }
    coachings { coaching { figures { text } } } move { figures { text } }`;
  await mutate(api, 'draftApprove', (await draftOf('burry', 'LINKEDIN')).terms);
  const statements = vi.spyOn(Client.prototype, 'query');
  onTestFinished(() => statements.mockRestore());
  async function cost(args: string, cards: number) {
    statements.mockClear();
    expect((await read(args, fields)).nodes).toHaveLength(cards);
    return statements.mock.calls.filter(([query]) => !JSON.stringify(query).includes('pgboss'))
      .length;
  }
  // Workers poll behind every test, and can only add to a count.
  async function leastCost(args: string, cards: number) {
    const costs = [];
    for (let turn = 0; turn < 6; turn += 1) costs.push(await cost(args, cards));
    return Math.min(...costs);
  }
  const few = await leastCost('symbol: "ZETA"', 3);
  expect(few).toBeGreaterThan(5);
  expect(await leastCost('first: 100', ALL.length)).toBe(few);
});

test('a practice shows no later card, and keeps its paper position apart, up to a reset', async () => {
  await server.restart({ environment: { CANDOR_NOW: '2024-03-18T22:00:00Z' } });
  expect((await read()).names).toEqual(ALL.slice(3));
  expect(await unreadCount(demo)).toBe(4);
  expect((await issue('period: WEEK, format: HTML, date: "2024-03-20"')).cardCount).toBe(0);

  await traderOf(api).place({ symbol: 'SPLT', quantity: '3' });
  await advanceClock(api, 'DAY');
  await advanceClock(api, 'DAY');
  const expected = [
    position('SPLT', null, ['3'], '30 USD'),
    position('SPLT', 'Hedge', ['-20'], '-200 USD'),
    position('SPLT', 'Main', ['40'], '400 USD'),
  ];
  expect((await card('SPLT', '2024-03-20', POSITIONS)).positions).toEqual(expected);

  await advanceClock(api, 'DAY');
  await mutate(api, 'accountReset', 'confirm: true');
  expect((await card('SPLT', '2024-03-20', POSITIONS)).positions).toEqual(expected);
  await advanceClock(api, 'MONTH');
  expect((await card('SPY', marketDay, 'positions { account }')).positions).toEqual(
    ['Main', 'Hedge', 'Main'].map((account) => ({ account })),
  );
});

test('a card whose prices can no longer be read keeps all but its chart', async () => {
  await folder.write('prices/TEA.L.csv', 'not prices');
  await server.restart();
  expect(await card('TEA.L', '2024-02-20', `closes ${POSITIONS}`)).toMatchObject({
    closes: [],
    positions: [position('TEA.L', 'Main', ['1000'], '300 GBP')],
  });
});
