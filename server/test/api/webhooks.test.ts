import { Webhook } from 'standardwebhooks';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { appendEvent } from '../../src/db/events/append-event.ts';
import { LIVE } from '../../src/db/webhooks/webhook-rows.ts';
import { DAY_MS, MINUTE_MS } from '../../src/domain/time/instant.ts';
import { LOG_LENGTH, MAX_WAITING } from '../../src/domain/webhooks/webhook.ts';
import { pruneEvents } from '../../src/services/feed/prune-events.ts';
import { collectEvents } from '../../src/services/webhooks/collect-events.ts';
import { findDueWebhooks, sendDue } from '../../src/services/webhooks/send-due.ts';
import { apiOf } from '../support/api.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { advanceClock } from '../support/practice.ts';
import { startTestServer } from '../support/test-server.ts';
import { decideBuy } from '../support/theses.ts';
import { traderOf } from '../support/trader.ts';
import { answering, startReceiver } from '../support/webhook-receiver.ts';
import { webhooksOf } from '../support/webhooks.ts';

const receiver = await startReceiver();
const server = await startTestServer({ CANDOR_NOW: '2024-03-05T16:00:00Z' });
const api = apiOf(server);
const hooks = webhooksOf(api);
const others = webhooksOf(apiOf(server, 'demo'));
const prisma = () => server.desk.prisma;
const owner = await prisma().user.findUniqueOrThrow({ where: { profile: 'OWNER' } });

const allowPrivate = (value: boolean) =>
  api.query(
    `mutation { settingsUpdate(input: { changes: [{ name: "WEBHOOK_ALLOW_PRIVATE", value: "${value}" }] }) { __typename } }`,
  );
const add = (path: string, input = {}, user = hooks) =>
  user.create({ url: receiver.url + path, topics: ['NEWSROOM'], ...input });
const keyIn = (id: string) => id.replace(/^\w+?_/, '');

async function happen(count = 1) {
  for (let done = 0; done < count; done += 1)
    await appendEvent(prisma(), { topic: 'NEWSROOM', subjectId: 'n', ownerId: null, symbols: [] });
}

/** What three more workers would do, all at once and beside the server's own. */
async function work() {
  await cursorAfterAll(server);
  const { signal } = new AbortController();
  const worker = async () => {
    while (await collectEvents(server.desk));
    const due = await findDueWebhooks(server.desk);
    await Promise.all(
      due.map((id) => sendDue(server.desk, id, { stopping: signal, cutOff: signal })),
    );
  };
  await Promise.all([worker(), worker(), worker()]);
  const sending = {
    ...LIVE,
    restsUntil: null,
    deliveries: { some: { dueAt: { lte: new Date() } } },
  };
  const where = { OR: [sending, { heldUntil: { not: null } }] };
  await expect.poll(() => prisma().webhook.count({ where })).toBe(0);
}

const payloadSchema = z.object({ type: z.string(), data: z.looseObject({ cursor: z.unknown() }) });
const payloadsAt = (path: string) =>
  receiver.at(path).map(({ body }) => payloadSchema.parse(JSON.parse(body)));

beforeEach(async () => {
  await prisma().webhook.deleteMany();
  await allowPrivate(true);
  await cursorAfterAll(server);
});
afterAll(async () => {
  await receiver.close();
  await server.stop();
});

test('a program gets every event signed, a chat only the outcomes, and another user nothing private', async () => {
  const topics = ['RUN', 'DECISION', 'ORDER', 'THESIS_ALERT', 'CALL', 'MOVE', 'DRAFT'];
  const { secret } = await add('/program', { topics });
  await add('/chat', { topics, format: 'TEXT' });
  await add('/other-symbol', { topics, symbols: ['nvda'] });
  await add('/other-user', { topics }, others);
  const before = await prisma().event.count({ where: { topic: { not: 'SETTINGS' } } });

  const levels = { stop: 100_000, target: 200_000, closeBelow: 1 };
  const decision = await decideBuy(server, api, 'ACME.DEMO', levels);
  const orderId = await traderOf(api).place({ symbol: 'ACME.DEMO', quantity: '2' });
  await work();
  await advanceClock(api, 'WEEK');
  await advanceClock(api, 'WEEK');
  const { instrument, date } = z
    .object({ instrument: z.object({ symbol: z.string() }), date: z.string() })
    .parse(await api.query('{ moveExample(simulated: true) { instrument { symbol } date } }'));
  await api.finish('explain', { ...instrument, date });

  // Background work can still add an event after the workers have looked.
  async function undelivered() {
    await work();
    const events = await prisma().event.findMany({
      where: { topic: { not: 'SETTINGS' } },
      orderBy: { id: 'asc' },
      skip: before,
    });
    const wanted = events.filter(({ topic }) => topics.includes(topic));
    return wanted.length - payloadsAt('/program').length;
  }
  await expect.poll(undelivered).toBe(0);
  const payloads = payloadsAt('/program');
  for (const { body, headers } of receiver.at('/program'))
    new Webhook(secret).verify(body, headers);
  expect(payloads.find(({ type }) => type === 'order.filled')).toMatchObject({
    data: { subjectId: orderId, simulated: true, subject: { fill: { quantity: '2' } } },
  });
  expect(payloads.find(({ type }) => type === 'thesis_alert.created')).toMatchObject({
    data: { subject: { kind: 'STOP', decisionId: decision.id, level: '100000' } },
  });

  const said = receiver
    .at('/chat')
    .map(({ body }) => body.replace('(Simulated) (Practice) ', '> '));
  expect(said.toSorted()).toEqual(
    [
      /^> A post about \w+\.DEMO's move on .* is waiting for review\.$/,
      /^> ACME\.DEMO hit its stop of 100,000\.00 USD on 2024-03-0\d: it /,
      /^> (BUY|HOLD|SELL) ACME\.DEMO at [\d.]+ USD/,
      /^> \w+\.DEMO moved [-+][\d.]+% on /,
      /^> The \w+ on ACME\.DEMO was graded: /,
      /^> The analysis of ACME\.DEMO is ready: \w+ ACME\.DEMO\.$/,
      /^> The explanation of \w+\.DEMO is ready\.$/,
      /^> You bought 2 ACME\.DEMO at [\d.]+ USD, on paper\.$/,
    ]
      .map((pattern) => said.find((sentence) => pattern.test(sentence)) ?? String(pattern))
      .toSorted(),
  );
  expect(receiver.at('/other-symbol')).toEqual([]);
  expect(new Set(payloadsAt('/other-user').map(({ type }) => type))).toEqual(
    new Set(['move.changed', 'draft.changed']),
  );
});

test('a chat hears how long work ended, and of a halt each time that it changes', async () => {
  const topics = ['BACKTEST', 'SCAN', 'AUTOPILOT', 'AUTOPILOT_SESSION', 'ACCOUNT'];
  await add('/work', { topics, format: 'TEXT' });
  await add('/work-json', { topics });
  const said = () => receiver.at('/work').map(({ body }) => body.replace('(Practice) ', ''));
  for (const halted of [true, false, true, false]) {
    await api.query(`mutation { ordersHalt(input: { halted: ${halted} }) { halted } }`);
    await work();
  }
  expect(said().map((text) => text.endsWith('are halted.'))).toEqual([true, false, true, false]);

  await api.send(`mutation {
    autopilotUpdate(input: { simulated: true, candidateCount: 1, depth: FAST }) { __typename }
    autopilotSessionStart(input: { dryRun: true }) { __typename }
    scanStart(input: { symbols: ["ACME.DEMO"] }) { __typename }
    backtestStart(input: { symbols: ["ACME.DEMO"], from: "2024-01-02", to: "2024-01-31" }) { __typename }
  }`);
  await expect
    .poll(() => payloadsAt('/work-json'))
    .toEqual(
      expect.arrayContaining(
        ['BACKTEST', 'SCAN', 'AUTOPILOT_SESSION'].map((topic) => ({
          type: `${topic.toLowerCase()}.changed`,
          data: expect.objectContaining({
            subject: expect.objectContaining({ status: 'COMPLETED' }),
          }),
        })),
      ),
    );
  await work();
  expect(said()).toContain('(Simulated) The autopilot is off.');
  expect(said().filter((text) => /backtest|under way|waiting/.test(text))).toEqual([
    expect.stringMatching(/^\(Simulated\) The backtest of ACME.DEMO from .* has finished, after/),
  ]);
});

test('a silent endpoint holds nobody up, and a restart loses nothing and keeps each id', async () => {
  receiver.answers.set('/silent', () => {});
  await add('/silent');
  await add('/prompt');
  await happen(3);
  await expect
    .poll(() => [receiver.at('/prompt'), receiver.at('/silent')])
    .toMatchObject([{ length: 3 }, { length: 1 }]);
  expect(await prisma().webhookDelivery.count({ where: { problem: { not: null } } })).toBe(0);

  await happen(20);
  await server.restart({ whileDown: async () => void receiver.answers.delete('/silent') });
  await work();
  const cursors = payloadsAt('/prompt').map(({ data }) => data.cursor);
  expect([cursors.length, new Set(cursors).size]).toEqual([23, 23]);
  expect(payloadsAt('/silent').map(({ data }) => data.cursor)).toEqual([cursors[0], ...cursors]);
  const [cutOff, again] = receiver.at('/silent');
  expect(again?.headers['webhook-id']).toBe(cutOff?.headers['webhook-id']);
});

test('Retry-After rests the whole endpoint, and a day of failures switches it off', async () => {
  const warn = vi.spyOn(server.desk.logger, 'warn').mockReturnValue();
  receiver.answers.set('/secret-path', answering(429, { 'retry-after': '3600' }));
  const { id } = await add('/secret-path');
  await happen(2);
  await work();
  const [first, second] = await hooks.log(id);
  expect(first).toMatchObject({ status: 'PENDING', attemptCount: 1, responseStatus: 429 });
  expect(Date.parse(String(first?.nextAttemptAt))).toBeGreaterThan(Date.now() + 50 * MINUTE_MS);
  expect(second).toMatchObject({ status: 'PENDING', attemptCount: 0 });

  receiver.answers.set('/secret-path', answering(500));
  const dayAgo = new Date(Date.now() - DAY_MS);
  await prisma().webhookDelivery.updateMany({ data: { failures: 8, dueAt: dayAgo } });
  await prisma().webhook.updateMany({
    data: { failuresInARow: 8, failingSince: dayAgo, restsUntil: null },
  });
  await work();
  expect(await hooks.read(id, 'status disabledReason')).toEqual({
    status: 'DISABLED',
    disabledReason: 'All 9 attempts in more than a day failed. The endpoint answered 500.',
  });
  expect(await hooks.log(id)).toMatchObject([{ status: 'FAILED' }, { status: 'PENDING' }]);
  expect(JSON.stringify(warn.mock.calls)).toMatch(/switched off/);
  expect(JSON.stringify(warn.mock.calls)).not.toMatch(/secret-path|whsec/);
  warn.mockRestore();

  receiver.answers.delete('/secret-path');
  const again = { deliveryId: first?.id };
  expect(await hooks.ask('Redeliver', again)).toMatchObject({ __typename: 'RefusedError' });
  await hooks.ask('Resume', { id });
  await work();
  expect(await others.ask('Redeliver', again)).toMatchObject({ __typename: 'NotFoundError' });
  await hooks.ask('Redeliver', again);
  await work();
  expect(await hooks.log(id)).toMatchObject([
    { status: 'DELIVERED', attemptCount: 3, problem: null, nextAttemptAt: null },
    { status: 'DELIVERED', attemptCount: 1 },
  ]);
  expect(receiver.at('/secret-path').map(({ headers }) => headers['webhook-id'])).toEqual(
    [first, first, second, first].map((delivery) => delivery?.id),
  );
});

test('a 410 switches it off at once, and one bad message does not hold back the next', async () => {
  receiver.answers.set('/gone', answering(410));
  receiver.answers.set('/picky', (response) =>
    answering(receiver.at('/picky').length === 1 ? 400 : 204)(response),
  );
  const [gone, picky] = [await add('/gone'), await add('/picky')];
  await happen(2);
  await work();
  expect(receiver.at('/gone')).toHaveLength(1);
  expect(await hooks.read(gone.id, 'status')).toEqual({ status: 'DISABLED' });
  const [bad, good] = receiver.at('/picky').map(({ body }) => body);
  expect(good).not.toBe(bad);
  expect(await hooks.read(picky.id, 'failingSince')).toEqual({ failingSince: null });
});

test('a paused webhook catches up or skips, and a suspended user is sent nothing', async () => {
  const [kept, skipping] = [await add('/kept'), await add('/skipping')];
  for (const { id } of [kept, skipping]) await hooks.ask('Pause', { id });
  await happen(2);
  await work();
  expect(receiver.at('/kept')).toEqual([]);
  await hooks.ask('Resume', { id: kept.id });
  await hooks.ask('Resume', { id: skipping.id, skipMissed: true });
  await happen();
  await work();
  expect([receiver.at('/kept').length, receiver.at('/skipping').length]).toEqual([3, 1]);

  const { id: ownerId } = await prisma().user.create({
    data: { name: 'Trader one', suspendedAt: new Date() },
  });
  await prisma().webhook.updateMany({ data: { ownerId } });
  await prisma().webhookDelivery.updateMany({ data: { status: 'PENDING', dueAt: new Date() } });
  await happen();
  await work();
  expect(receiver.at('/kept')).toHaveLength(3);
  await prisma().user.delete({ where: { id: ownerId } });
  expect(await prisma().webhookDelivery.count()).toBe(0);
});

test('events that were pruned during a pause are reported as a gap', async () => {
  const [missed, unaffected] = [await add('/missed'), await add('/fine', { topics: ['SCAN'] })];
  for (const { id } of [missed, unaffected]) await hooks.ask('Pause', { id });
  await happen();
  await cursorAfterAll(server);
  while ((await pruneEvents(server.desk, Date.now() + 400 * DAY_MS)) > 0);
  for (const { id } of [missed, unaffected]) await hooks.ask('Resume', { id });
  await work();
  await happen();
  await work();
  expect(payloadsAt('/missed').map(({ type }) => type)).toEqual([
    'webhook.gap',
    'newsroom.changed',
  ]);
  expect(receiver.at('/fine')).toEqual([]);
});

test('a full queue leaves events in the feed, and the log keeps its newest', async () => {
  const { id } = await add('/full');
  const row = { webhookId: keyIn(id), type: 'old', thread: '', text: '', payload: '{}' };
  const dueAt = new Date(Date.now() + DAY_MS);
  await prisma().webhookDelivery.createMany({
    data: Array.from({ length: MAX_WAITING }, () => ({ ...row, dueAt })),
  });
  await happen();
  await work();
  expect(receiver.at('/full')).toEqual([]);
  await prisma().webhookDelivery.updateMany({ data: { status: 'FAILED', dueAt: null } });
  await work();
  expect(receiver.at('/full')).toHaveLength(1);
  await expect.poll(() => prisma().webhookDelivery.count()).toBe(LOG_LENGTH);
  expect((await hooks.log(id)).at(-1)).toMatchObject({ type: 'newsroom.changed' });
});

test('both secrets sign after a rotation, unless the old one is dropped', async () => {
  const { id, secret: first } = await add('/rotated');
  const accepted = async (...secrets: string[]) => {
    await hooks.ask('Test', { id });
    const { body = '', headers = {} } = receiver.at('/rotated').at(-1) ?? {};
    const checks = secrets.map(async (secret) => new Webhook(secret).verify(body, headers));
    return (await Promise.allSettled(checks)).map(({ status }) => status === 'fulfilled');
  };
  const { secret: second } = await hooks.rotate({ id });
  expect(await accepted(first, second)).toEqual([true, true]);
  await prisma().webhook.updateMany({ data: { previousSecretUntil: new Date() } });
  expect(await accepted(first, second)).toEqual([false, true]);
  const { secret: third } = await hooks.rotate({ id, keepPrevious: false });
  expect(await accepted(second, third)).toEqual([false, true]);
});

test('bad input, private addresses and too many webhooks are refused, and nothing changes', async () => {
  const { id } = await add('/mine?token=1');
  const good = { name: 'A test', url: `${receiver.url}/more`, topics: ['MOVE'] };
  for (const [bad, cause] of [
    [{ name: ' ' }, /name/],
    [{ url: 'hooks.example.com' }, /https:/],
    [{ url: receiver.url.replace('http', 'ftp') }, /https:/],
    [{ topics: [] }, /topic/],
    [{ symbols: ['not one'] }, /not a symbol/],
  ] as const) {
    const refusal = { __typename: 'InvalidInputError', message: expect.stringMatching(cause) };
    expect(await hooks.ask('Create', { ...good, ...bad })).toEqual(refusal);
    expect(await hooks.ask('Update', { id, name: 'Renamed', ...bad })).toEqual(refusal);
  }
  for (const verb of ['Update', 'Pause', 'Resume', 'Test', 'SecretRotate', 'Delete'] as const)
    expect(await others.ask(verb, { id })).toMatchObject({ __typename: 'NotFoundError' });
  expect(await others.read(id, 'name')).toBeNull();

  await allowPrivate(false);
  const names = expect.stringContaining('WEBHOOK_ALLOW_PRIVATE');
  expect(await hooks.ask('Create', good)).toMatchObject({ message: names });
  expect(await hooks.ask('Update', { id, url: good.url })).toMatchObject({ message: names });
  for (let count = 0; count < 10; count += 1)
    expect(await hooks.ask('Test', { id })).toMatchObject({ status: 'FAILED', problem: names });
  expect(await hooks.ask('Test', { id })).toMatchObject({ __typename: 'RefusedError' });
  expect(receiver.at('/mine?token=1')).toEqual([]);
  expect(await hooks.ask('Update', { id, symbols: ['brk.b'] })).toMatchObject({
    name: 'A test',
    origin: receiver.url,
    symbols: ['BRK-B'],
  });

  await allowPrivate(true);
  await Promise.all(Array.from({ length: 12 }, () => hooks.ask('Create', good)));
  expect(await prisma().webhook.count({ where: { ownerId: owner.id } })).toBe(10);
});

test('an event whose subject cannot be read is sent without it, and holds up no other', async () => {
  await add('/unreadable', { topics: ['BACKTEST', 'NEWSROOM'] });
  await prisma().$executeRaw`
    INSERT INTO "Backtest" (id, "ownerId", status, benchmark, "from", "to", "endsAt", step, engine, depth, outlook, news,
      commission, slippage, "maxPosition", "maxInvested", "minCash", "volatilityBudget", "plannedCount")
    VALUES ('broken', ${owner.id}, 'FAILED', 'SPY', 'infinity', 'infinity', now(), 'WEEK', 'RULES', 'PRO', 'WEEK', false,
      0, 0, 0, 0, 0, 0, 0)`;
  const logged = vi.spyOn(server.desk.logger, 'error').mockImplementation(() => {});
  await appendEvent(prisma(), {
    topic: 'BACKTEST',
    subjectId: 'broken',
    ownerId: owner.id,
    symbols: [],
  });
  await happen();
  await work();

  expect(payloadsAt('/unreadable')).toMatchObject([
    { type: 'backtest.changed', data: { subjectId: 'Backtest_broken', subject: null } },
    { type: 'newsroom.changed' },
  ]);
  expect(logged).toHaveBeenCalled();
  logged.mockRestore();
});
