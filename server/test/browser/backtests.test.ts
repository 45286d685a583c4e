import { expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { button, panel, textOf, untilStatus, withBrowser } from './browser.ts';

const { server } = await startDesk('RULES');
const open = withBrowser();

test('a backtest goes from its form to its report, and on to one decision', async () => {
  const { page, problems } = await open(
    `${server.url}/backtests?symbols=ZETA,QUIL&from=2024-07-01&to=2024-06-28`,
    {
      viewport: { width: 390, height: 800 },
    },
  );
  const form = panel(page, 'New backtest');
  await expect.poll(textOf(form)).toContain('must start before it ends');
  await form.getByLabel('From').fill('2024-02-05');
  await expect.poll(textOf(form)).toContain('42 decisions on 21 days');
  await button(page, 'Start the backtest').click();

  await untilStatus(page, 'Completed');
  await expect
    .poll(textOf(panel(page, 'Equity against the baselines')))
    .toMatch(/The desk returned.*SPY.*Equal-weight holding.*Plain momentum/s);
  await panel(page, 'Is this any good?').getByText('Backtest', { exact: true }).waitFor();

  await panel(page, 'Decisions').getByRole('link').first().click();
  await expect.poll(textOf(page.locator('main'))).toMatch(/from the same facts.*Research.*Facts/s);
  expect(problems).toEqual([]);
});
