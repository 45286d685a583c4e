import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import {
  accessibilityFaults,
  button,
  field,
  panel,
  textOf,
  untilPreviewed,
  withBrowser,
} from './browser.ts';

const open = withBrowser();
const { server, demo, model } = await startDesk('MODEL');

const TERMINAL = `${server.url}/terminal?symbol=ACME.DEMO`;
const AS_DEMO = {
  cookies: [],
  origins: [{ origin: server.url, localStorage: [{ name: 'candor-profile', value: 'demo' }] }],
};

const quantity = (page: Page) => field(page, 'Quantity');
const ticket = (page: Page) => textOf(panel(page, 'Order ticket'));
const orderCount = () => demo.query('{ orders(simulated: true) { totalCount } }');
const outcomes = () => demo.query('{ orderWarnings { nodes { habit outcome } } }');
const latestOutcome = () =>
  demo.query('{ orderWarnings(first: 1) { nodes { outcome order { status } } } }');
const revenge = (outcome: string) => ({
  nodes: expect.arrayContaining([{ habit: 'REVENGE_TRADE', outcome }]),
});

test('the demo trader is warned after a loss, holds off, is stopped by a cool-off, and overrides', async () => {
  const { page, problems } = await open(TERMINAL, { storageState: AS_DEMO });
  await button(page, 'Stage a loss').press('Enter');
  await expect.poll(ticket(page)).toMatch(/Your \d+ revenge trades, .* have cost you [\d,.]+ USD/);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(
    await demo.query('{ trades(filter: { account: "Staged losses" }) { nodes { emotionalTag } } }'),
  ).toEqual({ nodes: [{ emotionalTag: null }, { emotionalTag: null }] });
  await quantity(page).press('Enter');
  await button(page, 'Hold off').press('Enter');
  await expect.poll(() => quantity(page).inputValue()).toBe('');
  expect(await outcomes()).toEqual(revenge('HEEDED'));

  // Enter comes before the preview does.
  await quantity(page).fill('3');
  await page.keyboard.press('Enter');
  await button(page, 'Place it anyway').waitFor();
  expect(await orderCount()).toEqual({ totalCount: 0 });

  const coolOff = (minutes: number | null) =>
    demo.query(
      `mutation { preferencesUpdate(input: { coolOffMinutes: ${minutes} }) { __typename } }`,
    );
  await coolOff(60);
  await quantity(page).fill('4');
  await expect.poll(ticket(page)).toMatch(/Cool-off: you lost .* on ACME.DEMO .* It ends at/);
  await expect.poll(() => button(page, 'Buy 4 ACME.DEMO').isDisabled()).toBe(true);

  await coolOff(null);
  await quantity(page).fill('5');
  await untilPreviewed(page);
  await button(page, 'Place it anyway').click();
  await expect.poll(textOf(panel(page, 'Your last order'))).toMatch(/Buy 5 ACME.DEMO\s+Filled/);
  expect(await outcomes()).toEqual(revenge('OVERRIDDEN'));

  await page.goto(`${server.url}/profile`);
  const history = panel(page, 'Warnings before orders');
  await expect.poll(textOf(history)).toMatch(/Overridden\s+Buy ACME.DEMO.*revenge trades/s);
  await history.getByRole('link', { name: 'The trade you made' }).first().click();
  await page.waitForURL(/\/journal\?trade=Trade_/);
  expect(problems).toEqual([]);
});

test('the review of a decision shows the warning, and orders only when it is overridden', async () => {
  model.respond = ({ agent }) =>
    agent === 'manager' ? { fields: { action: 'BUY', confidence: 0.7, size: 0.05 } } : {};
  const run = await demo.finish('analyze', { symbols: ['OAKN.DEMO'], depth: 'FAST' });
  // A second loss in the same symbol would count as part of the first.
  const { page, problems } = await open(`${server.url}/terminal?symbol=OAKN.DEMO`, {
    storageState: AS_DEMO,
  });
  await button(page, 'Stage a loss').click();
  await expect.poll(ticket(page)).toContain('revenge trades');
  const before = await orderCount();

  await page.goto(`${server.url}/runs/${run}`);
  await page.getByRole('link', { name: 'Review the order' }).click();
  await expect
    .poll(textOf(panel(page, 'The order')))
    .toMatch(/Your \d+ revenge trades, .* have cost you [\d,.]+ USD/);
  await button(page, 'Hold off').click();
  await page.getByText('Nothing was ordered.', { exact: true }).waitFor();
  expect(await latestOutcome()).toEqual({ nodes: [{ outcome: 'HEEDED', order: null }] });
  expect(await orderCount()).toEqual(before);

  await button(page, 'Review it again').click();
  await button(page, 'Place it anyway').click();
  await expect.poll(textOf(panel(page, 'Orders on this decision'))).toContain('Filled');
  expect(await latestOutcome()).toEqual({
    nodes: [{ outcome: 'OVERRIDDEN', order: { status: 'FILLED' } }],
  });
  expect(problems).toEqual([]);
});
