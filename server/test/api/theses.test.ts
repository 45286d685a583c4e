import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { checkTheses } from '../../src/services/theses/check-theses.ts';
import { apiOf, collect } from '../support/api.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { startRoundMarket } from '../support/round-market.ts';
import { decideBuy } from '../support/theses.ts';

const { server, api, trader, advance, restart } = await startRoundMarket();

const LEVELS = { stop: 90, target: 114, closeBelow: 99 };
const watchOf = (id: string, fields: string) =>
  api.query(`query ($id: ID!) { node(id: $id) { ... on Decision { watch { ${fields} } } } }`, {
    id,
  });
const alertCount = (viewer = api) =>
  viewer.query('{ thesisAlerts(dismissed: false) { totalCount } }');

test('each trigger that was met while nobody looked raises one private event', async () => {
  const { id, runId } = await decideBuy(server, api, 'GAP', LEVELS);
  const split = await decideBuy(server, api, 'SPLT', { stop: 180, target: 230, closeBelow: 190 });
  const after = await cursorAfterAll(server);
  await server.desk.practice?.advance('WEEK');
  await Promise.all([checkTheses(server.desk), checkTheses(server.desk)]);
  await restart();
  await advance('WEEK');

  const events = await collect(
    api.subscribe(
      `subscription ($after: String) { feed(after: $after, topics: [THESIS_ALERT, CLOCK]) {
        subject { ... on ThesisAlert { trigger { kind } value level reading metAt source decision { id } } } } }`,
      { after },
    ),
    (event) => isDeepStrictEqual(event, { subject: null }),
  );
  const common = { source: 'Market data folder', decision: { id } };
  expect(events).toEqual([
    ...[
      ['TARGET', '115', '114', 'HIGH', '2024-03-04T21:00:00.000Z'],
      ['PRICE', '98', '99', 'CLOSE', '2024-03-05T21:00:00.000Z'],
      ['STOP', '80', '90', 'OPEN', '2024-03-06T14:30:00.000Z'],
    ].map(([kind, value, level, reading, metAt]) => ({
      subject: { trigger: { kind }, value, level, reading, metAt, ...common },
    })),
    { subject: null },
  ]);
  expect(await watchOf(split.id, 'open problem triggers { status }')).toEqual({
    watch: {
      open: true,
      problem: null,
      triggers: ['WATCHING', 'WATCHING', 'WATCHING', 'MANUAL'].map((status) => ({ status })),
    },
  });

  const demo = apiOf(server, 'demo');
  const dismiss =
    'mutation { thesisAlertsDismiss(input: {}) { ... on ThesisAlertDismissal { count } } }';
  expect(await alertCount(demo)).toEqual({ totalCount: 0 });
  expect(await demo.query(dismiss)).toEqual({ count: 0 });
  expect(await api.query(dismiss)).toEqual({ count: 3 });
  expect(await alertCount()).toEqual({ totalCount: 0 });

  await api.query(`mutation { runDelete(input: { id: "${runId}" }) { __typename } }`);
  expect(await server.desk.prisma.event.count({ where: { topic: 'THESIS_ALERT' } })).toBe(0);
});

test('a newer decision closes an older one, but for the exits of a position that it bought', async () => {
  const bought = await decideBuy(server, api, 'GAP', LEVELS);
  await trader.place({ symbol: 'GAP', quantity: '10', decisionId: bought.id });
  const replaced = await decideBuy(server, api, 'GAP', LEVELS);
  const latest = await decideBuy(server, api, 'GAP', { stop: 1, target: 999, closeBelow: 1 });
  const missing = await decideBuy(server, api, 'GONE', LEVELS);
  const replay = await api.finish('analyze', { symbols: ['GAP'], asOf: '2024-02-01T22:00:00Z' });
  await advance('MONTH', 1);
  await advance('WEEK');

  expect(await api.read(replay, 'decisions { watch { open } }')).toEqual({
    decisions: [{ watch: null }],
  });
  expect(await watchOf(replaced.id, 'open closeReason alerts { id }')).toEqual({
    watch: { open: false, closeReason: 'REPLACED', alerts: [] },
  });
  expect(await watchOf(missing.id, 'closeReason problem')).toEqual({
    watch: { closeReason: 'EXPIRED', problem: 'Market data folder has no close for 2024-04-08.' },
  });
  const watches = 'watches { until decision { id } alerts { trigger { kind } } }';
  expect(await trader.account(`positions { ${watches} }`)).toEqual({
    positions: [
      {
        watches: [
          { until: null, decision: { id: latest.id }, alerts: [] },
          {
            until: null,
            decision: { id: bought.id },
            alerts: [{ trigger: { kind: 'STOP' } }, { trigger: { kind: 'TARGET' } }],
          },
        ],
      },
    ],
  });

  await restart({ CANDOR_NOW: undefined });
  expect(await alertCount()).toEqual({ totalCount: 0 });
  expect(await watchOf(latest.id, 'open')).toEqual({ watch: null });
});

test('an alert that was met while a position was held outlasts its decision, until dismissed', async () => {
  const unheld = await decideBuy(server, api, 'FLAT', { stop: 999, target: 9999, closeBelow: 1 });
  await advance('WEEK');
  await trader.place({ symbol: 'FLAT', quantity: '1' });
  await advance('WEEK');
  const held = await decideBuy(server, api, 'FLAT', { stop: 999, target: 9999, closeBelow: 1 });
  await advance('WEEK');
  await decideBuy(server, api, 'FLAT', { stop: 1, target: 999, closeBelow: 1 });
  const shows = async (alerts: object[]) =>
    expect(await trader.account('positions { alerts { decision { id } } }')).toEqual({
      positions: [{ alerts }],
    });
  expect(await watchOf(unheld.id, 'alerts { dismissed }')).toEqual({
    watch: { alerts: [{ dismissed: false }] },
  });
  await shows([{ decision: { id: held.id } }]);
  await server.desk.prisma.thesisAlert.updateMany({
    where: { watch: { decision: { symbol: 'FLAT' } } },
    data: { dismissed: true },
  });
  await shows([]);
});
