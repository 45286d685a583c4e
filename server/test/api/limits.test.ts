import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { startCandor } from '../../src/main.ts';
import { limitKeysOf } from '../../src/services/limits/limit-keys.ts';
import { endpointOf } from '../../src/settings/model-endpoints.ts';
import { Settings, type Environment } from '../../src/settings/settings.ts';
import { apiOf, collect } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { createGate } from '../support/gate.ts';
import type { ModelReply } from '../support/model-server.ts';
import { POSTGRES_URL } from '../support/postgres.ts';

const { api, model, server } = await startDesk('MODEL');

const FIVE = { symbols: ['ACME', 'BRIN', 'CIND', 'FERN', 'GLIM'].map((name) => `${name}.DEMO`) };
const FAST = { symbols: ['ACME.DEMO'], depth: 'FAST' };

/** Restarts with these settings, and with nothing counted or learned. */
async function restartWith(environment: Environment) {
  await server.restart({ environment });
  await server.desk.prisma.endpointRequest.deleteMany();
  if ((await server.desk.prisma.endpointLesson.deleteMany()).count > 0)
    await server.restart({ environment });
}

const stepsSchema = z.object({
  steps: z.array(z.object({ status: z.string(), waitingFor: z.string().nullable() })),
});
const stepsOf = async (id: string) =>
  stepsSchema.parse(await api.read(id, 'steps { status waitingFor }')).steps;
const waitsOf = async (id: string) => (await stepsOf(id)).flatMap((step) => step.waitingFor ?? []);

async function outcomeOf(id: string) {
  await collect(api.events(id));
  const { status } = z.object({ status: z.string() }).parse(await api.read(id, 'status'));
  return { status, failed: (await stepsOf(id)).filter((step) => step.status === 'FAILED').length };
}
const WHOLE = { status: 'COMPLETED', failed: 0 };

/** A model with one place, which gives `refusal` to any request that finds it taken. */
function serveOneAtATime(refusal: ModelReply) {
  const seen = { refused: 0 };
  let taken = false;
  model.respond = async () => {
    if (taken) {
      seen.refused += 1;
      return refusal;
    }
    taken = true;
    await sleep(40);
    taken = false;
    return {};
  };
  return seen;
}

test('with no limit, a run runs no statement on the limits', async () => {
  const statements = vi.spyOn(Client.prototype, 'query');
  onTestFinished(() => statements.mockRestore());
  expect(await outcomeOf(await api.start('analyze', FAST))).toEqual(WHOLE);
  const texts = statements.mock.calls.map(([query]) => JSON.stringify(query));
  expect(texts.some((text) => text.includes('RunStep'))).toBe(true);
  expect(texts.filter((text) => /Endpoint(Request|Lesson)/.test(text))).toEqual([]);
});

describe('a limit that is set', () => {
  test('lets two models of one local server take turns, and leaves no row', async () => {
    await restartWith({ LLM_LIMIT_PRESET: 'local', LLM_DEBATER_MODEL: 'other' });
    const seen = serveOneAtATime({ status: 429 });
    expect(await outcomeOf(await api.start('analyze', FIVE))).toEqual(WHOLE);
    expect([model.requests.length, seen.refused]).toEqual([31, 0]);
    await expect.poll(() => server.desk.prisma.endpointRequest.count()).toBe(0);
  });

  test("waits, outside the call's deadline, until a dead process's place lapses", async () => {
    await restartWith({ LLM_MAX_CONCURRENT: '1', LLM_TIMEOUT_SECONDS: '2', LLM_IDLE_SECONDS: '2' });
    const endpoint = limitKeysOf(endpointOf(server.desk.settings, 'analyst')).concurrency;
    const heldUntil = new Date(Date.now() + 4000);
    await server.desk.prisma.endpointRequest.create({
      data: { id: randomUUID(), endpoint, startedAt: new Date(), heldUntil },
    });
    const arrivals: number[] = [];
    model.respond = () => void arrivals.push(Date.now());
    expect(await outcomeOf(await api.start('analyze', FAST))).toEqual(WHOLE);
    expect(Math.min(...arrivals)).toBeGreaterThanOrEqual(heldUntil.getTime());
  });

  test('on the minute counts a repair, shows the wait, and can be cancelled', async () => {
    await restartWith({ LLM_MAX_PER_MINUTE: '3' });
    model.respond = ({ index }) => (index === 0 ? { text: 'No.' } : {});
    const id = await api.start('analyze', FAST);
    await expect.poll(() => waitsOf(id)).toEqual([expect.stringMatching(/requests a minute/)]);
    await api.cancel(id);
    expect(await outcomeOf(id)).toMatchObject({ status: 'CANCELLED' });
    expect(model.requests).toHaveLength(3);
  });

  test('on the day outlasts a restart, and then fails without waiting', async () => {
    const environment = { LLM_MAX_PER_DAY: '3' };
    await restartWith(environment);
    expect(await outcomeOf(await api.start('analyze', FAST))).toEqual(WHOLE);
    await server.restart({ environment });
    const id = await api.finish('analyze', FAST);
    expect(JSON.stringify(await api.read(id, 'steps { message }'))).toMatch(
      /limit on requests a day \(3\); try again after .* UTC, or raise LLM_MAX_PER_DAY/,
    );
    expect(model.requests).toHaveLength(3);
  });
});

describe('a limit that is learned', () => {
  test.each<[string, ModelReply]>([
    ['a bare 429', { status: 429, headers: {} }],
    ['429 and no wait', { status: 429, headers: { 'retry-after': '0' } }],
    ['"busy"', { status: 503, error: 'server busy', headers: {} }],
  ])('from %s to a second request lets five symbols finish', async (_name, refusal) => {
    await restartWith({});
    const seen = serveOneAtATime(refusal);
    expect(await outcomeOf(await api.start('analyze', FIVE))).toEqual(WHOLE);
    expect(seen.refused).toBeGreaterThan(0);
  });

  test('from a header counts what was sent before it, and outlasts a restart', async () => {
    await restartWith({});
    const headers = { 'x-ratelimit-limit-requests': '2', 'retry-after-ms': '1' };
    model.respond = ({ index }) => (index < 2 ? {} : { status: 429, headers });
    const id = await api.start('analyze', FAST);
    const forTheMinute = expect.stringMatching(/requests a minute/);
    await expect.poll(() => waitsOf(id)).toEqual([forTheMinute]);
    await api.cancel(id);
    await server.restart();
    const next = await api.start('analyze', FAST);
    await expect.poll(() => waitsOf(next)).toEqual([forTheMinute, forTheMinute]);
    await api.cancel(next);
    expect(model.requests).toHaveLength(3);
  });

  test("from a spent day's quota fails the next run without a request", async () => {
    await restartWith({});
    model.respond = () => ({ status: 429, error: 'Too many requests per day.' });
    await api.finish('analyze', FAST);
    model.requests.length = 0;
    const id = await api.finish('analyze', FAST);
    expect(JSON.stringify(await api.read(id, 'steps { message }'))).toMatch(/no quota left/);
    expect(model.requests).toEqual([]);
  });
});

describe.runIf(POSTGRES_URL)('two servers on one database', () => {
  /** An incognito run stays on the server that it was started on. */
  async function startOnBoth(environment: Environment) {
    await restartWith(environment);
    const second = await startCandor(new Settings({ ...server.environment, ...environment }));
    onTestFinished(() => second.stop());
    return [api, apiOf(second)].map((each) => async () => {
      const id = await each.finish('analyze', { symbols: ['ACME.DEMO'], incognito: true });
      return stepsSchema.parse(await each.read(id, 'steps { status waitingFor }')).steps;
    });
  }

  test.each([
    ['set', { LLM_MAX_CONCURRENT: '1' }, false],
    ['learned', {}, true],
  ])('share one place that is %s', async (_name, environment, refusedAtFirst) => {
    const runs = await startOnBoth(environment);
    const seen = serveOneAtATime({ status: 429 });
    const steps = (await Promise.all(runs.map((run) => run()))).flat();
    expect(steps.filter((step) => step.status === 'FAILED')).toEqual([]);
    expect([model.requests.length - seen.refused, seen.refused > 0]).toEqual([14, refusedAtFirst]);
  });
});

test('a request in flight renews its place, while the next waits its turn', async () => {
  await restartWith({ LLM_MAX_CONCURRENT: '1' });
  const gate = createGate();
  model.respond = () => gate.opened;
  const id = await api.start('analyze', FAST);
  await expect.poll(() => waitsOf(id)).toEqual([expect.stringMatching(/its turn/)]);
  const heldUntil = async () =>
    Number((await server.desk.prisma.endpointRequest.findFirstOrThrow()).heldUntil);
  const first = await heldUntil();
  await expect.poll(heldUntil).toBeGreaterThan(first);
  gate.open();
  expect(await outcomeOf(id)).toEqual(WHOLE);
  expect(await waitsOf(id)).toEqual([]);
});
