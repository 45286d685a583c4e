import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { appendEvent } from '../../src/db/events/append-event.ts';
import { DAY_MS } from '../../src/domain/time/instant.ts';
import { pruneEvents } from '../../src/services/feed/prune-events.ts';
import { addKey } from '../support/accounts.ts';
import { apiOf, collect, TRANSPORTS } from '../support/api.ts';
import { writeBacklog } from '../support/event-backlog.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { pausableSubscriber } from '../support/pausable-subscriber.ts';
import { scratchFolder } from '../support/test-database.ts';
import { startTestServer } from '../support/test-server.ts';

const server = await startTestServer({ SUBSCRIBER_TIMEOUT_SECONDS: '2', LOG_LEVEL: 'error' });
afterAll(() => server.stop());
const api = apiOf(server);

const RUN = { symbols: ['ACME.DEMO'], depth: 'FAST' };
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

async function openSubscriptions(): Promise<number> {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  const counts = [...metrics.matchAll(/^candor_subscri\w+\{transport=.*\} (\d+)$/gm)];
  return counts.reduce((total, [, count]) => total + Number(count), 0);
}

async function subscriber(...args: [transport: 'SSE' | 'graphql-ws', string, object?]) {
  const [transport, query, variables] = args;
  const opened = await pausableSubscriber(server, transport, { query, variables });
  onTestFinished(opened.close);
  return opened;
}

describe('with a backlog that no socket can hold', async () => {
  const BACKLOG = 400;
  const start = await server.desk.events.presentCursor();
  await writeBacklog(server.desk, 'backlog', BACKLOG);
  const query = `subscription ($after: String) { feed(after: $after, symbols: ["BACKLOG"]) {
    cursor runEvent { sequence ... on NodeFailedEvent { message } } } }`;
  const event = z.object({ cursor: z.string(), runEvent: z.object({ sequence: z.number() }) });
  const eventsOf = (data: unknown[]) =>
    data.map((one) => z.object({ feed: event }).parse(one).feed);
  const sequencesOf = (data: unknown[]) => eventsOf(data).map((one) => one.runEvent.sequence);

  test.each(TRANSPORTS)(
    'over %s, a reader that stops is told why and resumes, and one that only lags is kept',
    async (transport) => {
      await expect.poll(openSubscriptions).toBe(0);
      const stopped = await subscriber(transport, query, { after: start });
      await expect.poll(() => stopped.heard.data.length, { interval: 1 }).toBeGreaterThan(0);
      stopped.reader.pause();

      // It takes longer than the timeout over the backlog, but never stops for as long.
      const lagging = await subscriber(transport, query, { after: start });
      for (const share of [0.1, 0.3, 0.5, 0.7]) {
        while (lagging.heard.data.length < share * BACKLOG) await sleep(1);
        lagging.reader.pause();
        await sleep(700);
        lagging.reader.resume();
      }
      await expect.poll(() => lagging.heard.data.length).toBe(BACKLOG);
      expect(sequencesOf(lagging.heard.data)).toEqual(upTo(BACKLOG));
      await expect.poll(openSubscriptions).toBe(1);

      stopped.reader.resume();
      expect(await stopped.ended).toMatch(
        transport === 'SSE' ? /complete/ : /^1013 .*read nothing/,
      );
      expect(stopped.heard.codes).toEqual(['SLOW_SUBSCRIBER']);
      // The rest was never buffered for it.
      expect(stopped.heard.data.length).toBeLessThan(BACKLOG);
      const after = eventsOf(stopped.heard.data).at(-1)?.cursor;
      const resumed = await subscriber(transport, query, { after });
      const all = () => [...stopped.heard.data, ...resumed.heard.data];
      await expect.poll(() => all().length).toBe(BACKLOG);
      expect(sequencesOf(all())).toEqual(upTo(BACKLOG));
      expect(lagging.heard.codes).toEqual([]);
    },
  );
});

test('a dead peer is dropped from any subscription, though nothing was sent to it', async () => {
  await expect.poll(openSubscriptions).toBe(0);
  const dead = await subscriber('graphql-ws', 'subscription { chatText { text } }');
  dead.reader.pause();
  await expect.poll(openSubscriptions).toBe(1);
  await expect.poll(openSubscriptions).toBe(0);
  dead.reader.resume();
  await dead.ended;
  expect(dead.heard.codes).toEqual(['SLOW_SUBSCRIBER']);
});

test("equal subscribers share one execution, and never another user's or other variables'", async () => {
  const runId = (await api.finish('analyze', RUN)).replace('Run_', '');
  const { prisma } = server.desk;
  const decision = await prisma.decision.findFirstOrThrow({ where: { runId } });
  const after = await cursorAfterAll(server);
  const query = `subscription ($after: String, $long: Boolean!) { feed(after: $after, topics: [DECISION]) {
    subject { __typename id @include(if: $long) } } }`;
  const first = async (profile: string, variables: object) => {
    const results = apiOf(server, profile).subscribe(query, { long: false, ...variables });
    return (await collect(results, () => true))[0];
  };
  await expect.poll(openSubscriptions).toBe(0);
  const equals = upTo(20).map((index) => first('owner', index % 2 === 0 ? { after } : {}));
  const others = [first('owner', { after, long: true }), first('demo', { after })];
  await expect.poll(openSubscriptions).toBe(22);

  const reads = vi.spyOn(prisma.decision, 'findMany');
  onTestFinished(() => reads.mockRestore());
  // A shared event about a private subject, so that the two users' results must differ.
  const subjectId = decision.id;
  await appendEvent(prisma, { topic: 'DECISION', subjectId, ownerId: null, symbols: [] });
  const subject = { __typename: 'Decision' };
  expect(await Promise.all(equals)).toEqual(upTo(20).map(() => ({ subject })));
  expect(await Promise.all(others)).toEqual([
    { subject: { ...subject, id: `Decision_${subjectId}` } },
    { subject: null },
  ]);
  expect(reads.mock.calls.filter((call) => JSON.stringify(call).includes(subjectId))).toHaveLength(
    3,
  );
});

test("past the retention a cursor gets a coded error, and a kept run's events stay whole", async () => {
  const after = await cursorAfterAll(server);
  const id = await api.finish('analyze', RUN);
  const timeline = await collect(api.events(id));
  await cursorAfterAll(server);
  const query = 'subscription ($after: String) { feed(after: $after) { topic } }';
  const first = (transport?: 'SSE' | 'graphql-ws') =>
    collect(api.subscribe(query, { after }, transport), () => true);

  while (await pruneEvents(server.desk, Date.now() + 29 * DAY_MS));
  expect(await first()).toHaveLength(1);
  while (await pruneEvents(server.desk, Date.now() + 31 * DAY_MS));
  for (const transport of TRANSPORTS)
    await expect(first(transport)).rejects.toThrow(/has expired.*CURSOR_EXPIRED/);
  expect(await collect(api.events(id))).toEqual(timeline);
});

test('both examples resume from their file, through a restart of the server, and stop at a refusal', async () => {
  const { key } = await addKey(server, { api });
  const examples = path.resolve(import.meta.dirname, '../../../examples');
  const both = [
    { command: process.execPath, script: 'subscriber.js' },
    { command: 'sh', script: 'subscriber.sh' },
  ].map((example) => ({
    ...example,
    file: path.join(scratchFolder(), 'cursor'),
    out: '',
    err: '',
  }));

  function start(example: (typeof both)[number], CANDOR_API_KEY: string) {
    const child = spawn(example.command, [path.join(examples, example.script), example.file], {
      env: { PATH: process.env.PATH, CANDOR_URL: server.url, CANDOR_API_KEY },
      detached: true,
    });
    child.stdout.on('data', (text: Buffer) => (example.out += text.toString()));
    child.stderr.on('data', (text: Buffer) => (example.err += text.toString()));
    const exitCode = once(child, 'close').then(() => child.exitCode);
    // The whole group, so that curl ends with its shell.
    async function stop(): Promise<void> {
      if (child.pid && child.exitCode === null && !child.signalCode) process.kill(-child.pid);
      await exitCode;
    }
    onTestFinished(stop);
    return { exitCode, stop };
  }
  const written: string[] = [];
  async function write(): Promise<void> {
    const event = { subjectId: 'newsroom', ownerId: null, symbols: [] };
    await appendEvent(server.desk.prisma, { ...event, topic: 'NEWSROOM' });
    written.push(await cursorAfterAll(server));
  }
  const saved = () => both.map(({ file }) => existsSync(file) && readFileSync(file, 'utf8'));
  const caughtUp = (cursor = written.at(-1)) => expect.poll(saved).toEqual([cursor, cursor]);

  const present = await cursorAfterAll(server);
  const first = both.map((example) => start(example, ''));
  await caughtUp(present);
  await write();
  await caughtUp();
  await Promise.all(first.map(({ stop }) => stop()));
  await write();
  const second = both.map((example) => start(example, key));
  await caughtUp();
  await server.restart();
  await write();
  await caughtUp();
  await Promise.all(second.map(({ stop }) => stop()));
  for (const { out } of both) expect(out.match(/(?<="cursor":")[^"]+/g)).toEqual(written);

  const exitCodes = (given: string) => Promise.all(both.map((one) => start(one, given).exitCode));
  expect(await exitCodes('candor_wrong')).toEqual([1, 1]);
  for (const { file } of both) writeFileSync(file, '1-1-0123456789');
  expect(await exitCodes(key)).toEqual([1, 1]);
  for (const { err } of both) expect(err).toMatch(/API key[^]*CURSOR_UNKNOWN/);
});
