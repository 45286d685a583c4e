import { afterAll, expect, test } from 'vitest';
import { GRAPHIQL_TABS } from '../../src/http/graphql/graphiql-tabs.ts';
import { createSetupLink } from '../../src/services/accounts/setup.ts';
import { setUpOwner } from '../support/accounts.ts';
import { apiOf } from '../support/api.ts';
import { backtesterOf } from '../support/backtests.ts';
import { exampleRunner, isRefusal } from '../support/example-runner.ts';
import { manualExamples, type Example } from '../support/manual-examples.ts';
import { manualPages } from '../support/manual-pages.ts';
import { startTestServer } from '../support/test-server.ts';

const server = await startTestServer();
afterAll(() => server.stop());
const api = apiOf(server);
const runner = exampleRunner(server.url);

const untilIdle = () =>
  expect
    .poll(() => server.desk.prisma.run.count({ where: { finishedAt: null } }), { timeout: 90_000 })
    .toBe(0);

async function run(example: Example, credentials?: Record<string, string>): Promise<string> {
  const reply = await runner.send(example, credentials);
  expect
    .soft(isRefusal(reply), `${example.place}: ${reply}`)
    .toBe(example.marks.includes('refused'));
  await untilIdle();
  return reply;
}

async function endStreams(): Promise<void> {
  for (const stream of runner.streams.splice(0)) {
    await stream.stop();
    expect.soft(isRefusal(stream.text), `${stream.place}: ${stream.text}`).toBe(false);
  }
}

const TABS = GRAPHIQL_TABS.map(({ query }): Example => {
  const [, place = ''] = /^(?:query|mutation|subscription) (\w+)/m.exec(query) ?? [];
  return { place, query, variables: {}, marks: [] };
});

test("GraphiQL's tabs work as they stand on a fresh install, and have something to show", async () => {
  for (const tab of TABS.filter(({ query }) => /^query /m.test(query))) await run(tab);
  const replies = new Map<string, string>();
  // That one is to be filled in, as the analyst's walk does.
  for (const tab of TABS.filter(({ place }) => place !== 'PlaceOrder'))
    replies.set(tab.place, await run(tab));

  expect(TABS.filter(({ query }) => !query.startsWith('# '))).toEqual([]);
  expect(replies.get('BestAnalyst')).toMatch(
    /"analyst":"\w+","record":"SIMULATED","scoredCount":[1-4]/,
  );
  expect(replies.get('OrderToEvidence')).toMatch(/"evidence":\[\{"score".*"cause":"COMPANY_NEWS"/);
  expect(replies.get('Totals')).toContain('"kind":"ANALYZE","status":"COMPLETED","count":3');
  await expect.poll(() => runner.streams[0]?.text).toContain('RUN_COMPLETED');
  await endStreams();
});

test('every operation in the README and the manual works', async () => {
  const examples = manualExamples();
  // Counted in another way, so that a block which the reader misses fails here.
  const written = manualPages().flatMap(
    ({ text }) => text.match(/```graphql|'\{\s*"query"/g) ?? [],
  );
  expect(written).not.toEqual([]);
  expect(examples).toHaveLength(written.length);
  await backtesterOf(api).finish({
    symbols: ['ACME.DEMO'],
    from: '2024-01-01',
    to: '2024-01-09',
    depth: 'FAST',
  });
  const lists = ['runs', 'decisions', 'moves', 'drafts', 'backtests'].map(
    (list) => `${list}(first: 1) { nodes { id } }`,
  );
  runner.remember(JSON.stringify(await api.send(`{ feedCursor ${lists.join(' ')} }`)));

  const needsRestart = ({ marks }: Example) => marks.some((mark) => mark !== 'refused');
  for (const example of examples.filter((one) => !needsRestart(one))) await run(example);
  await endStreams();

  await server.restart({ environment: { SIGN_IN: 'true', CANDOR_NOW: '2024-03-01T21:30:00Z' } });
  const link = await createSetupLink(server.desk.prisma, 'keep earlier');
  const { cookie } = await setUpOwner(server, link ?? '');
  for (const example of examples.filter(needsRestart)) await run(example, { cookie });
  await endStreams();
});
