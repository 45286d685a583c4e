import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { startDesk } from '../support/desk-fixture.ts';
import { collect } from '../support/api.ts';
import { avenger, execution, roundTrip, storeTrades } from '../support/habit-traders.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { advanceClock } from '../support/practice.ts';
import { traderOf } from '../support/trader.ts';

const { server, model, api, demo } = await startDesk('MODEL', {
  CANDOR_NOW: '2024-04-08T21:30:00Z',
});
const { earningsDay, unexplainedDay, marketDay } = FOLDER_STORY;

beforeAll(async () => {
  await storeTrades(server.desk, [
    ...avenger(),
    ...['02-21', '03-18', '04-09'].flatMap((day) => roundTrip(`2024-${day}T15:00Z`, -25)),
    execution('ZETA', 'BUY', 200, '2024-03-01T15:00Z'),
    execution('SPY', 'BUY', 500, '2024-05-01T15:00Z'),
  ]);
  await traderOf(api).place({ symbol: 'QUIL', quantity: '7' });
  for (const step of ['DAY', 'DAY'] as const) await advanceClock(api, step);
});

const promptOf = (name: string) => model.requests.findLast(({ agent }) => agent === name)?.prompt;

const coachingSchema = z.object({
  coaching: z.looseObject({
    warning: z.string().nullable(),
    figures: z.array(z.looseObject({ field: z.string() })),
  }),
});
const memories = async () =>
  z
    .object({ nodes: z.array(z.object({ id: z.string(), text: z.string() })) })
    .parse(await api.query('{ memories { nodes { id text } } }')).nodes;

async function explain(symbol: string, date: string, advice = 'Think.', user = api) {
  model.respond = ({ agent }) =>
    agent === 'coach' ? { fields: { advice, warning: 'Wait.' } } : undefined;
  const id = await user.finish('explain', { symbol, date, personas: ['burry'], fresh: false });
  const fields = 'coaching { warning trades { emotionalTag } figures { field text fact { key } } }';
  return { id, ...coachingSchema.parse(await user.read(id, fields)).coaching };
}

describe('coaching on a move', () => {
  test('remembers, counts each move once, and forgets what is deleted', async () => {
    const first = await explain('ZETA', earningsDay, 'Mind the quokka.');
    expect(first).toMatchObject({
      warning: expect.stringMatching(
        /^You took a loss of 25.00 USD on PAST on 2024-02-21. Your 15 revenge trades.* Wait.$/,
      ),
      trades: Array.from({ length: 15 }, () => ({ emotionalTag: 'REVENGE_TRADE' })),
    });
    expect(first.figures.filter(({ field }) => field === 'warning')).toMatchObject(
      ['recentLoss.USD', 'count', 'cost.USD'].map((key) => ({
        fact: { key: `REVENGE_TRADE.${key}` },
      })),
    );
    expect(promptOf('coach')).toContain('Position: none on record.');
    expect(promptOf('writer')).toContain('ZETA');
    expect(promptOf('writer')).not.toMatch(/revenge|quokka|25\.00 USD/i);
    expect((await explain('ZETA', earningsDay)).warning).toBe(first.warning);

    const second = await explain('ZETA', unexplainedDay, 'As I said of the quokka.');
    expect(second.warning).not.toContain('in a week');
    expect(promptOf('coach')).toMatch(/You hold 10 shares in imported trades.*Mind the quokka/s);
    expect((await explain('QUIL', marketDay)).warning).toMatch(
      /^This is your third warning in a week/,
    );
    expect(promptOf('coach')).toMatch(/Be firmer.*You hold 7 shares on paper/s);
    expect((await explain('QUIL', marketDay)).warning).toContain('third warning');
    expect((await explain('ZETA', earningsDay)).warning).toBe(first.warning);
    expect(await memories()).toHaveLength(3);

    const others = model.requests.filter(({ agent }) => agent !== 'coach');
    expect(others.length).toBeGreaterThan(0);
    expect(JSON.stringify(others)).not.toMatch(/quokka|revenge|PAST/);
    const cached = await server.desk.prisma.cachedReply.findMany();
    expect(JSON.stringify(cached)).not.toContain('quokka');
    await explain('ZETA', unexplainedDay, 'Think.', demo);
    expect(promptOf('coach')).not.toMatch(/quokka|PAST/);

    const oldest = (await memories()).at(-1);
    await api.query(`mutation { memoryDelete(input: { id: "${oldest?.id}" }) { __typename } }`);
    await api.query(`mutation { runDelete(input: { id: "${second.id}" }) { __typename } }`);
    expect(await memories()).toHaveLength(1);
    expect((await explain('ZETA', marketDay)).warning).not.toContain('in a week');
    expect(promptOf('coach')).toContain('Earlier coaching: "QUIL rose');
    expect(promptOf('coach')).not.toContain('quokka');
  });

  test('is remembered once when it fails and is retried', async () => {
    const before = (await memories()).length;
    model.respond = ({ agent }) => (agent === 'coach' ? { status: 401 } : undefined);
    const failed = await api.finish('explain', { symbol: 'SPY', date: marketDay, personas: [] });
    expect(await memories()).toHaveLength(before);
    model.respond = undefined;
    const retry = await api.query(
      `mutation { runRetry(input: { id: "${failed}" }) { ... on Run { id } } }`,
    );
    await collect(api.events(z.object({ id: z.string() }).parse(retry).id));
    expect(await memories()).toHaveLength(before + 1);
  });

  test('goes on when memory cannot be searched', async () => {
    const { prisma } = server.desk;
    await prisma.$executeRaw`ALTER TABLE "Memory" RENAME TO "MemoryAway"`;
    try {
      expect((await explain('ZETA', unexplainedDay)).warning).toContain('revenge trades');
    } finally {
      await prisma.$executeRaw`ALTER TABLE "MemoryAway" RENAME TO "Memory"`;
    }
  });
});

describe('imported holdings', () => {
  async function decide(action: string, input: object = {}) {
    model.respond = ({ agent }) =>
      agent === 'manager' ? { fields: { action, size: 0.05 } } : undefined;
    const id = await api.finish('analyze', { symbols: ['ZETA'], depth: 'FAST', ...input });
    return api.read(
      id,
      'facts { key source } decisions { riskFlags { rule message } orderOffer { side note } }',
    );
  }

  test('reach the manager alone, apart from the paper account, and a SELL of one has no order', async () => {
    const run = await decide('SELL');
    expect(run).toMatchObject({
      facts: expect.arrayContaining([
        { key: 'importedQuantity.USD', source: 'Your imported trades' },
      ]),
      decisions: [
        {
          riskFlags: expect.arrayContaining([
            { rule: 'HELD_ELSEWHERE', message: expect.stringContaining('hold 10 shares of ZETA') },
          ]),
          orderOffer: { side: null, note: expect.stringContaining('in imported trades') },
        },
      ],
    });
    expect(JSON.stringify(run)).not.toMatch(/NOT_HELD|hold no|void/);
    const told = model.requests.filter(({ prompt }) => prompt.includes('Imported'));
    expect(told.map(({ agent }) => agent)).toEqual(['manager']);
    expect(promptOf('manager')).toMatch(
      /Share of equity held in ZETA: 0%.*Imported holding of ZETA, cost: 2,000.00 USD/s,
    );
    // Bought after the practice's day.
    expect(promptOf('manager')).not.toContain('holding of SPY');
  });

  test.each([{ incognito: true }, { asOf: '2024-04-05T21:00:00Z' }])(
    'reach no run with %j',
    async (input) => {
      expect(JSON.stringify(await decide('SELL', input))).not.toMatch(/imported/i);
      expect(promptOf('manager')).toMatch(/^(?!.*Imported).*portfolio manager/s);
    },
  );
});
