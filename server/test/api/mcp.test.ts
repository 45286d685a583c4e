import { request } from 'node:http';
import { afterAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { addKey } from '../support/accounts.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { createGate } from '../support/gate.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { ERAS, mcpOf } from '../support/mcp-client.ts';

const { server, model, api, demo } = await startDesk('MODEL');
const [owner, trader] = [await mcpOf(server), await mcpOf(server, 'demo')];
afterAll(() => Promise.all([owner.close(), trader.close()]));

const ANALYZE = { symbols: 'zeta', depth: 'fast', as_of: '2024-06-28', fresh: true };
const idOf = (node: unknown) => z.object({ id: z.string() }).parse(node).id;
const latestRun = () => api.query('{ runs(first: 1) { nodes { status } } }');

function* undescribed(schema: unknown): Generator<string> {
  if (typeof schema !== 'object' || schema === null) return;
  const fields = z.record(z.string(), z.object({ description: z.string().optional() }));
  for (const [key, part] of Object.entries(schema)) {
    for (const [name, field] of Object.entries(key === 'properties' ? fields.parse(part) : {}))
      if (!field.description) yield name;
    yield* undescribed(part);
  }
}

test('thirteen tools are described field by field, and only two do more than read', () => {
  const { tools } = owner;
  expect(tools.filter(({ outputSchema }) => outputSchema)).toHaveLength(13);
  expect([...undescribed(tools)]).toEqual([]);
  const writers = tools.filter(({ annotations }) => !annotations?.readOnlyHint);
  expect(writers.map(({ name }) => name)).toEqual(['explain_move', 'analyze_stocks']);
});

/** Not `fetch`, which will not send a Host of the caller's choice. */
function statusOf(headers: Record<string, string>, padding = '') {
  const usual = {
    'Content-Type': 'application/json',
    Accept: 'application/json, text/event-stream',
  };
  return new Promise((resolve, reject) => {
    request(`${server.url}/mcp`, { method: 'POST', headers: { ...usual, ...headers } }, (reply) =>
      resolve(reply.resume().statusCode),
    )
      .on('error', reject)
      .end(`{"jsonrpc":"2.0","id":1,"method":"ping"}${padding}`);
  });
}

test("GraphQL's guards hold here too", async () => {
  expect(await statusOf({ Origin: server.url })).toBe(200);
  expect(await statusOf({ Origin: 'https://other.example' })).toBe(403);
  expect(await statusOf({ Host: 'other.example' })).toBe(403);
  expect(await statusOf({ 'Candor-Profile': 'newsroom' })).toBe(400);
  expect(await statusOf({}, ' '.repeat(1024 * 1024))).toBe(413);
});

test("each caller reads their own patterns, and nobody else's", async () => {
  const user_id = idOf(await demo.query('{ viewer { id } }'));
  const patterns = await trader.call('query_user_patterns', { user_id });
  const figures = z.object({ win_rate: z.number(), avg_win: z.number(), avg_loss: z.number() });
  const { win_rate, avg_win, avg_loss } = figures.parse(patterns.pattern_summary);
  const { closed_count } = z
    .object({ closed_count: z.number() })
    .parse(patterns.behavioral_metrics);
  const total = closed_count * (win_rate * avg_win + (1 - win_rate) * avg_loss);
  expect(patterns).toMatchObject({
    user_id,
    user_name: 'Demo trader',
    balance: 100_000,
    recent_trades: { length: 10 },
    behavioral_metrics: { realized_pnl: [{ amount: expect.closeTo(total) }] },
    pattern_summary: { most_common_emotional_tag: expect.any(String) },
    simulated: true,
  });
  expect(await owner.call('query_user_patterns')).toMatchObject({
    user_name: 'Owner',
    recent_trades: [],
    pattern_summary: { win_rate: null, avg_loss: null, avg_win: null },
  });
  expect(await owner.refusal('query_user_patterns', { user_id })).toContain('only your own');
});

test("explain_move is the caller's run in GraphQL too, and leaves its drafts unapproved", async () => {
  const input = { symbol: 'ZETA', date: FOLDER_STORY.earningsDay, personas: 'buffett' };
  const run = await trader.call('explain_move', input);
  expect(run).toMatchObject({
    status: 'COMPLETED',
    move: { change_pct: expect.closeTo(18), cause: 'COMPANY_NEWS', strength: 'STRONG' },
    drafts: [{ status: 'PENDING' }, { status: 'PENDING' }],
  });
  const run_id = String(run.run_id);
  expect(await demo.read(run_id, 'status')).toEqual({ status: 'COMPLETED' });
  expect(await trader.call('get_run', { run_id })).toEqual(run);
  expect(await owner.refusal('get_run', { run_id })).toContain('no run with that id');
});

describe.each(ERAS)('a client of %s', (era) => {
  test('sees each step of analyze_stocks, and which figures match no fact', async () => {
    const client = await mcpOf(server, 'owner', era);
    model.respond = ({ agent }) =>
      agent === 'manager' ? { fields: { thesis: 'Support is at $98,765.' } } : {};
    const steps: string[] = [];
    const run = await client.call('analyze_stocks', ANALYZE, {
      onprogress: ({ progress, total }) => steps.push(`${progress}/${total}`),
    });
    await client.close();
    expect(steps).toEqual(['0/5', '1/5', '2/5', '3/5', '4/5', '5/5']);
    expect(run).toMatchObject({
      status: 'COMPLETED',
      decisions: [{ ticker: 'ZETA', unsupported_figures: ['$98,765'] }],
    });
    expect(await server.desk.prisma.order.count()).toBe(0);
  });

  test('cancels the run by cancelling the call', async () => {
    const [client, control] = [await mcpOf(server, 'owner', era), new AbortController()];
    model.respond = () => {
      control.abort();
      return { interrupt: 'stall' };
    };
    const call = client.call('analyze_stocks', ANALYZE, { signal: control.signal });
    await expect(call).rejects.toThrow(/abort/i);
    await expect.poll(latestRun).toEqual({ nodes: [{ status: 'CANCELLED' }] });
    await client.close();
  });
});

test('a run outlasts a short wait, and get_run waits for the rest', async () => {
  const gate = createGate();
  model.respond = () => gate.opened.then(() => ({}));
  const started = await owner.call('analyze_stocks', { ...ANALYZE, wait_seconds: 0 });
  expect(started).toMatchObject({ finished_at: null, decisions: [] });
  const input = { run_id: started.run_id, wait_seconds: 60 };
  expect(await owner.call('get_run', input, { onprogress: gate.open })).toMatchObject({
    status: 'COMPLETED',
    decisions: [{ ticker: 'ZETA' }],
  });
});

test('a failed run is a tool error, and never a HOLD', async () => {
  model.respond = () => ({ status: 402 });
  expect(await owner.refusal('analyze_stocks', ANALYZE)).toMatch(/^The run Run_\S+ failed\. \S/);
  expect(await owner.refusal('analyze_stocks', { symbols: 'A,B,C,D,E,F' })).toMatch(/one to five/);
});

test('a waiting call ends with the reason when its key is revoked', async () => {
  const gate = createGate();
  model.respond = () => gate.opened.then(() => ({}));
  const { key, revoke } = await addKey(server, { api }, ['RESEARCH']);
  const mcp = await mcpOf(server, 'owner', '2026', key);
  const waiting = mcp.call('analyze_stocks', ANALYZE, { onprogress: () => void revoke() });
  await expect(waiting).rejects.toThrow('This API key was revoked.');
  gate.open();
  await mcp.close();
});
