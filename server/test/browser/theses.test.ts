import { expect, test } from 'vitest';
import { startRoundMarket } from '../support/round-market.ts';
import { decideBuy } from '../support/theses.ts';
import { button, panel, textOf, withBrowser } from './browser.ts';

const open = withBrowser();
const { server, api, trader, advance } = await startRoundMarket();

test('a stop that is met shows on the decision, the position and Today, and leads to a new run', async () => {
  const levels = { stop: 90, target: 130, closeBelow: 99 };
  const { id, runId } = await decideBuy(server, api, 'GAP', levels);
  await server.desk.prisma.changeCondition.create({
    data: {
      decisionId: id.replace('Decision_', ''),
      rank: 2,
      kind: 'DATE',
      date: new Date('2024-03-05'),
      text: 'Earnings miss by 77.7 %.',
    },
  });
  await trader.place({ symbol: 'GAP', quantity: '10', decisionId: id });
  const { page, problems } = await open(`${server.url}/runs/${runId}`);
  const watch = textOf(panel(page, 'Thesis watch'));
  await expect.poll(watch).toMatch(/Stop.*Watching.*The founder leaves.*Only you can check this/s);

  await advance('WEEK');
  await expect.poll(watch).toMatch(/Stop reached\s+Opened at 80\.00.*Mar 6, 2024.*data folder/s);
  await page.getByRole('link', { name: 'Portfolio' }).click();
  await expect.poll(textOf(panel(page, 'Positions'))).toMatch(/GAP.*Stop reached/s);
  await page.getByRole('link', { name: 'Today', exact: true }).click();
  await expect.poll(textOf(panel(page, 'Conditions met'))).toContain('Closed at 98.00');

  await page.getByRole('link', { name: 'Alerts 3 new' }).click();
  await page.waitForURL(/alerts/);
  await page
    .getByRole('row', { name: /Date reached.*Earnings miss by 77.7 % \(unsupported\)/ })
    .waitFor();
  await button(page, 'Dismiss: GAP, Date reached').click();
  await page.getByRole('link', { name: 'Alerts 2 new' }).waitFor();
  await button(page, 'Dismiss: GAP, Date reached').waitFor({ state: 'detached' });
  await button(page, 'Dismiss: GAP, Price condition met').click();
  await page.getByRole('link', { name: 'Alerts 1 new' }).waitFor();
  await button(page, 'Dismiss: GAP, Price condition met').waitFor({ state: 'detached' });
  await button(page, 'Analyze again: GAP').first().click();
  await page.waitForURL(/\/runs\/Run_/);
  expect(page.url()).not.toContain(runId);
  await expect
    .poll(() => api.query('{ thesisAlerts(dismissed: false) { totalCount } }'))
    .toEqual({ totalCount: 0 });
  expect(problems).toEqual([]);
});
