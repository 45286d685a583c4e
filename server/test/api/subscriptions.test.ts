import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { createTextPublisher } from '../../src/services/runs/run-text.ts';
import { collect, TRANSPORTS, type Api, type Transport } from '../support/api.ts';
import { FOLDER_END as asOf, startDesk } from '../support/desk-fixture.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { createGate } from '../support/gate.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';

const { api, demo, model, server } = await startDesk('MODEL');

const FAST = { symbols: ['ZETA'], asOf, depth: 'FAST' };
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const presentCursor = () => cursorAfterAll(server);

const feedEventSchema = z.object({
  cursor: z.string(),
  topic: z.string(),
  // Another user's event would come with none, and must reach the assertion that forbids it.
  subject: z.object({ __typename: z.string(), id: z.string() }).nullable(),
  runEvent: z.object({ sequence: z.number(), type: z.string() }).nullable(),
});

async function* feed(user: Api, variables: Record<string, unknown>, transport?: Transport) {
  const query = `subscription ($after: String, $topics: [FeedTopic!], $symbols: [String!]) {
    feed(after: $after, topics: $topics, symbols: $symbols) { cursor topic subject { __typename id } runEvent { sequence type } }
  }`;
  for await (const event of user.subscribe(query, variables, transport))
    yield feedEventSchema.parse(event);
}

const endOf = (id: string) => (event: z.infer<typeof feedEventSchema>) =>
  event.subject?.id === id && event.runEvent?.type === 'RUN_COMPLETED';

describe.each(TRANSPORTS)('over %s', (transport) => {
  test('runEvents replays, goes live, and ends with the run; a reconnection sees each event once', async () => {
    const gate = createGate();
    model.respond = ({ agent }) => (agent === 'manager' ? gate.opened : undefined);
    const id = await api.start('analyze', FAST);
    const first = await collect(api.events(id, 0, transport), ({ sequence }) => sequence === 4);
    const rest = await collect(api.events(id, 4, transport), ({ node }) => {
      if (node === 'manager') gate.open();
      return false;
    });
    const events = [...first, ...rest];
    expect(events.map((event) => event.sequence)).toEqual(upTo(12));
    expect([events[0]?.type, events.at(-1)?.type]).toEqual(['RUN_STARTED', 'RUN_COMPLETED']);
    expect(await collect(api.events(id, 0, transport))).toEqual(events);
    expect(await collect(api.events(id, 12, transport))).toEqual([]);
  });

  test("runText streams an agent's prose, not its JSON, and ends with the run", async () => {
    const thesis = 'Orders are "strong" and the trend agrees. '.repeat(5).trim();
    const gate = createGate();
    model.respond = async ({ agent }) => {
      if (agent !== 'manager') return {};
      await gate.opened;
      return { chunkDelayMs: 50, chunkCount: 12, fields: { thesis } };
    };
    const id = await api.start('analyze', FAST);
    // Text is never replayed, so the manager waits until the subscriber has heard a ping.
    const { notifications, logger } = server.desk;
    const probe = createTextPublisher(id.replace('Run_', ''), notifications, logger);
    const pings = setInterval(() => probe.write({ node: 'news', symbol: 'ZETA' }, '~'), 50);
    onTestFinished(() => clearInterval(pings));
    const query = 'subscription ($id: ID!) { runText(runId: $id) { node symbol text } }';
    const heard = await collect(api.subscribe(query, { id }, transport), () => {
      clearInterval(pings);
      gate.open();
      return false;
    });
    const deltas = z
      .array(z.object({ node: z.string(), symbol: z.literal('ZETA'), text: z.string() }))
      .parse(heard);
    const written = deltas.filter((delta) => delta.node === 'manager').map((delta) => delta.text);
    expect(written.length).toBeGreaterThan(1);
    expect(written.join('')).toBe(thesis);
  });

  test('feed keeps every run in order, through reconnections, while many are written at once', async () => {
    let after = await presentCursor();
    const topics = ['RUN', 'DECISION'];
    const starts = Promise.all(upTo(6).map(() => api.start('analyze', FAST)));
    const seen: z.infer<typeof feedEventSchema>[] = [];
    while (seen.length < 6 * 13) {
      let left = 13;
      seen.push(...(await collect(feed(api, { after, topics }, transport), () => --left === 0)));
      after = seen.at(-1)?.cursor ?? after;
    }
    for (const id of await starts) {
      expect(
        seen.filter(({ subject }) => subject?.id === id).map(({ runEvent }) => runEvent?.sequence),
      ).toEqual(upTo(12));
    }
    expect(
      seen.filter(
        ({ topic, subject }) => topic === 'DECISION' && subject?.__typename === 'Decision',
      ),
    ).toHaveLength(6);
  });

  test("another user's run is not found, and a made-up cursor is refused", async () => {
    const id = await api.finish('analyze', FAST);
    await expect(collect(demo.events(id, 0, transport))).rejects.toThrow(/NOT_FOUND/);
    await expect(
      collect(
        demo.subscribe(
          'subscription ($id: ID!) { runText(runId: $id) { text } }',
          { id },
          transport,
        ),
      ),
    ).rejects.toThrow(/NOT_FOUND/);
    await expect(collect(feed(api, { after: 'yesterday' }, transport))).rejects.toThrow(
      /not a feed cursor.*INVALID_INPUT/,
    );
    await expect(collect(api.subscribe('subscription { feed {', {}, transport))).rejects.toThrow(
      /Syntax Error/,
    );
  });
});

test('each event carries its typed result', async () => {
  const query = `subscription ($id: ID!) { runEvents(runId: $id) { __typename type
    ... on NodeFailedEvent { message } ... on FactsEvent { facts { key } } ... on ReportEvent { report { agent } }
    ... on DecisionEvent { decision { priceDate } } ... on MoveEvent { move { statistics { date } } }
    ... on CoachingEvent { coaching { advice } } ... on DraftsEvent { drafts { platform } } } }`;
  model.respond = ({ agent }) => (agent === 'news' ? { status: 402 } : {});
  const date = FOLDER_STORY.earningsDay;
  const ids = [
    await demo.start('analyze', FAST),
    await demo.start('explain', { symbol: 'ZETA', date, personas: ['burry'] }),
  ];
  const events = (
    await Promise.all(ids.map((id) => collect(demo.subscribe(query, { id }))))
  ).flat();
  const drafts = [{ platform: 'X' }, { platform: 'LINKEDIN' }];
  expect(events).toEqual(
    expect.arrayContaining([
      {
        __typename: 'FactsEvent',
        type: 'NODE_COMPLETED',
        facts: expect.arrayContaining([{ key: 'rsi14' }]),
      },
      { __typename: 'NodeFailedEvent', type: 'NODE_FAILED', message: expect.any(String) },
      { __typename: 'ReportEvent', type: 'NODE_COMPLETED', report: { agent: 'manager' } },
      {
        __typename: 'DecisionEvent',
        type: 'NODE_COMPLETED',
        decision: { priceDate: '2024-06-28' },
      },
      { __typename: 'MoveEvent', type: 'NODE_COMPLETED', move: { statistics: { date } } },
      {
        __typename: 'CoachingEvent',
        type: 'COACHING_WARNING',
        coaching: { advice: expect.any(String) },
      },
      { __typename: 'DraftsEvent', type: 'CONTENT_READY', drafts },
    ]),
  );
});

test("the feed shows another user's moves and drafts, and none of their runs or decisions", async () => {
  const after = await presentCursor();
  await demo.finish('explain', {
    symbol: 'ZETA',
    date: FOLDER_STORY.unexplainedDay,
    personas: ['trump'],
  });
  await demo.finish('analyze', FAST);
  const own = await api.finish('explain', { symbol: 'ZETA', date: FOLDER_STORY.splitDay });
  const others = (await collect(feed(api, { after }), endOf(own))).filter(
    ({ subject }) => subject?.id !== own,
  );
  expect(others.map(({ topic, subject }) => [topic, subject?.__typename])).toEqual([
    ['MOVE', 'Move'],
    ['DRAFT', 'Draft'],
    ['DRAFT', 'Draft'],
  ]);
});

test('the feed filters by topic and symbol', async () => {
  const after = await presentCursor();
  await api.finish('analyze', FAST);
  const id = await api.finish('analyze', { ...FAST, symbols: ['QUIL'] });
  const [event] = await collect(
    feed(api, { after, topics: ['DECISION'], symbols: ['quil'] }),
    () => true,
  );
  expect(await api.read(id, 'decisions { __typename id }')).toEqual({
    decisions: [event?.subject],
  });
});
