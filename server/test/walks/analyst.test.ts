import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { GRAPHIQL_TABS } from '../../src/http/graphql/graphiql-tabs.ts';
import { accessibilityFaults, button, textOf, withBrowser } from '../browser/browser.ts';
import { expectInjectionRefused } from '../browser/injection.ts';
import { startTestServer } from '../support/test-server.ts';
import { press } from './keyboard.ts';
import { prepare, setupsOf } from './setups.ts';

/** A fixed present, since which companies are a BUY depends on the day. */
const CANDOR_NOW = '2024-03-01T21:30:00Z';

type Edits = Record<string, string>;

/** What an analyst of real stocks writes in place of the tabs' examples. */
const REAL_STOCKS: Edits = {
  'ACME.DEMO': 'AAPL',
  'BRIN.DEMO': 'META',
  'KEST.DEMO': 'MSFT',
  'NIMB.DEMO': 'NVDA',
  'VOLM.DEMO': 'AMD',
  '2022-05-04': '2023-05-25',
  '2022-05-05': '2023-05-26',
  'record: SIMULATED': 'record: REPLAY',
};

const pageOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object({ nodes: z.array(z.looseObject(shape)) });
const trail = {
  id: z.string(),
  facts: z.array(
    z.object({ label: z.string(), source: z.string().min(1), asOf: z.iso.datetime() }),
  ),
};
const rankingSchema = z.object({
  analystTotals: pageOf({ analyst: z.string(), scoredCount: z.number(), meanAlpha: z.number() }),
});
const trailsSchema = z.object({
  buyForPlaceOrder: pageOf({ id: z.string(), instrument: z.object({ symbol: z.string() }) }),
  latestOrder: pageOf({ decision: z.looseObject(trail) }),
  replayedExample: pageOf(trail),
});

/** Opens a tab, makes the edits, runs it and gives its answer, of which the pane draws only the top. */
async function runTab(page: Page, name: string, edits: Edits): Promise<unknown> {
  await press(button(page, name));
  const { query = '' } = GRAPHIQL_TABS.find((tab) => tab.query.includes(` ${name} {`)) ?? {};
  const edited = Object.entries(edits).reduce(
    (text, [old, now]) => text.replaceAll(old, now),
    query,
  );
  await press(page.locator('.graphiql-query-editor .graphiql-editor'));
  if (edited !== query) {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(edited);
  }
  const answered = page.waitForResponse((reply) => !!reply.request().postData()?.includes(name));
  await page.keyboard.press('ControlOrMeta+Enter');
  return z.strictObject({ data: z.unknown() }).parse(await (await answered).json()).data;
}

const open = withBrowser();

test.for(setupsOf({ market: 'demo', engine: 'RULES' }))(
  'an analyst ranks the analysts and follows an order to its evidence: $market market, $engine',
  async (setup) => {
    const server = await startTestServer({ ...(await prepare(setup)).environment, CANDOR_NOW });
    onTestFinished(() => server.stop());
    const { page, problems, violations } = await open(`${server.url}/graphql`);
    const answerPane = textOf(page.locator('main .graphiql-response'));
    const run = (name: string, edits: Edits = {}) =>
      runTab(page, name, { ...(setup.market === 'real' && REAL_STOCKS), ...edits });
    const runsEnded = () =>
      expect.poll(() => server.desk.prisma.run.count({ where: { finishedAt: null } })).toBe(0);

    await expect.poll(textOf(page.locator('.graphiql-query-editor'))).toContain('StartRun');
    await run('StartRun');
    await expect.poll(answerPane).toContain('Run_');
    // As that tab says.
    await page.keyboard.press('Control+m');
    await run('MakeHistory');
    await runsEnded();

    // Whose calls graded best?
    const { nodes: ranking } = rankingSchema.parse(await run('BestAnalyst')).analystTotals;
    const alphas = ranking.map(({ meanAlpha }) => meanAlpha);
    expect(ranking).toContainEqual(
      expect.objectContaining({ analyst: 'technical', scoredCount: 4 }),
    );
    expect(alphas).toEqual(alphas.toSorted((one, other) => other - one));
    await expect.poll(answerPane).toContain(`"${ranking[0]?.analyst}"`);

    // With no order yet, the answer offers a decision to order on, and a replay's trail.
    const before = trailsSchema.parse(await run('OrderToEvidence'));
    expect(before.latestOrder.nodes).toEqual([]);
    expect(before.replayedExample.nodes[0]).toMatchObject({
      grade: { alpha: expect.any(Number) as unknown },
      moves: [{ cause: 'COMPANY_NEWS' }],
    });
    expect(before.replayedExample.nodes[0]).toHaveProperty('evidence.0.article.title');
    const [buy] = before.buyForPlaceOrder.nodes;
    if (!buy) throw new Error('StartRun gave no BUY');
    await expect.poll(answerPane).toContain(buy.instrument.symbol);

    const edits = { DECISION_ID: buy.id, SYMBOL: buy.instrument.symbol };
    expect(await run('PlaceOrder', edits)).toHaveProperty('orderPlace.id');

    // From the order back to its decision's reports and headlines, each with a source and a time.
    const [order] = trailsSchema.parse(await run('OrderToEvidence')).latestOrder.nodes;
    expect(order).toMatchObject({ side: 'BUY', decision: { id: buy.id, finalAction: 'BUY' } });
    expect(order).toHaveProperty('decision.reports.0.summary');
    expect(order?.decision.facts.map(({ label }) => label).join()).toMatch(/headline/i);

    // All of it ran with no request to another host, and under the page's content policy.
    expect(page.workers()).not.toEqual([]);
    expect(await page.evaluate('[...document.fonts].map(({ status }) => status)')).toContain(
      'loaded',
    );
    expect([...problems, ...violations]).toEqual([]);
    await expectInjectionRefused({ page, violations });
  },
);

test.for(['light', 'dark'] as const)('GraphiQL is accessible in %s', async (colorScheme) => {
  const server = await startTestServer();
  onTestFinished(() => server.stop());
  const { page } = await open(`${server.url}/graphql`, { colorScheme });
  await press(button(page, 'BestAnalyst'));
  await expect.poll(() => button(page, 'BestAnalyst').getAttribute('aria-current')).toBe('true');
  await expect.poll(textOf(page.locator('.graphiql-query-editor'))).toContain('analystTotals');
  await button(page, /^Execute query/).click();
  await expect.poll(textOf(page.locator('main .graphiql-response'))).toContain('nodes');
  await expect.poll(() => accessibilityFaults(page)).toEqual([]);
  await page.locator('.graphiql-tab-active .graphiql-tab-close').press('Enter');
  await page.locator('.graphiql-tab-button[aria-current=true]:focus').waitFor();
});
