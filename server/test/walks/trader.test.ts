import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { button, panel, textOf, untilStatus, withBrowser } from '../browser/browser.ts';
import { sharedPath } from '../support/shared-data.ts';
import { startTestServer } from '../support/test-server.ts';
import { chooseFromMenu, goTo, press, type } from './keyboard.ts';
import { prepare, setupsOf } from './setups.ts';

/** Just after the close of a jump on news. The real one comes a week after the Webull file ends. */
const DAYS = {
  demo: {
    now: '2026-05-06T00:30:00Z',
    day: 'May 5, 2026',
    jumper: 'NIMB.DEMO',
    others: ['ACME.DEMO', 'GLIM.DEMO', 'KEST.DEMO', 'VOLM.DEMO'],
  },
  real: {
    now: '2025-10-31T21:30:00Z',
    day: 'Oct 31, 2025',
    jumper: 'AMZN',
    others: ['AAPL', 'AMD', 'UBER', 'WMT'],
  },
};

const WARNING = /Your record warns you\s+Your \d+ FOMO buys, .* have cost you [\d,.]+ USD/;

const link = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name, exact: true });

async function importWebullFile(page: Page): Promise<void> {
  const asked = page.waitForEvent('filechooser');
  await press(button(page, 'Choose a file'));
  await (await asked).setFiles(sharedPath('brokers/webull_orders.csv'));
  await expect.poll(textOf(panel(page, 'Preview'))).toContain('Webull');
  await press(button(page, 'Import 840 trades'));
}

async function enterBuy(page: Page, quantity: string): Promise<void> {
  await type(page.getByLabel('Quantity', { exact: true }), quantity);
  await panel(page, 'Order ticket').getByText('Position after').waitFor();
}

async function buyPastWarning(page: Page, symbol: string): Promise<void> {
  await enterBuy(page, '10');
  await expect.poll(textOf(panel(page, 'Order ticket'))).toMatch(WARNING);
  await press(button(page, 'Place it anyway'));
  await expect.poll(textOf(panel(page, 'Your last order'))).toContain(`Buy 10 ${symbol}`);
}

async function switchProfile(page: Page, name: string): Promise<void> {
  await chooseFromMenu(button(page, /^Profile: /), name);
  await button(page, `Profile: ${name}`).waitFor();
}

/** The Webull trader has no habit to be warned of, so the warning is seen as the demo trader. */
async function buyUnwarnedThenAsDemoTrader(page: Page, symbol: string): Promise<void> {
  await enterBuy(page, '10');
  await press(button(page, `Buy 10 ${symbol}`));
  await expect.poll(textOf(panel(page, 'Your last order'))).toContain(`Buy 10 ${symbol}`);
  await switchProfile(page, 'Demo trader');
  await buyPastWarning(page, symbol);
  await switchProfile(page, 'Owner');
}

async function bidBelowThePrice(page: Page): Promise<void> {
  const quote = panel(page, 'Chart')
    .getByText(/^[\d.]+ USD$/)
    .first();
  const price = Number.parseFloat(await quote.innerText());
  await press(page.getByLabel('Type', { exact: true }), 'ArrowDown');
  await press(page.getByLabel('Time in force'), 'ArrowDown');
  await type(page.getByLabel('Limit price'), (price * 0.99).toFixed(2));
  await enterBuy(page, '5');
  await press(button(page, /^Buy 5 /));
  await expect.poll(textOf(panel(page, 'Your last order'))).toContain('Buy 5');
}

async function advance(page: Page, step: string): Promise<void> {
  const today = () => page.locator('[aria-label=Practice] time').getAttribute('datetime');
  const before = (await today())?.slice(0, 10) ?? '';
  await press(button(page, `Advance a ${step}`));
  await expect.poll(today).not.toContain(before);
}

const open = withBrowser();

test.for(setupsOf({ market: 'demo', engine: 'RULES' }))(
  'a trader goes from a first decision to its grade: $market market, $engine',
  { timeout: 240_000 },
  async (setup) => {
    const { now, day, jumper, others } = DAYS[setup.market];
    const real = setup.market === 'real';
    const { environment } = await prepare(setup);
    const server = await startTestServer({ ...environment, CANDOR_NOW: now });
    onTestFinished(() => server.stop());
    const { page, problems } = await open(server.url);
    const shown = (name: string) => expect.poll(textOf(panel(page, name)));

    // A first decision is one button away.
    await press(button(page, `Decide on a ${setup.market} stock`));
    await shown('Verdict').toMatch(/^(BUY|HOLD|SELL|Avoid)\s.*Confidence.*would change the call/s);
    await shown('Sources').toContain(setup.engine === 'RULES' ? 'with no model' : 'test-model');

    // Import a record, and learn its costliest habit.
    await goTo(page, 'Import trades');
    if (real) await importWebullFile(page);
    else await press(button(page, 'Try the sample'));
    await press(link(page, 'See your habits'));
    if (real) {
      await shown('Verdict').toMatch(
        /No costly habit stands out.*not warn you.*Selling winners, keeping losers.*−2,208\.25 USD/s,
      );
    } else await shown('Your costliest habit').toMatch(/−[\d,.]+ USD\s+on \d+ trades/);

    // Why did it jump today?
    await goTo(page, 'Explain');
    await type(page.getByRole('combobox', { name: 'Symbol', exact: true }), jumper);
    await page.keyboard.press('Tab');
    await press(panel(page, 'Recent unusual days').getByRole('button', { name: day }));
    await press(button(page, 'Explain'));
    await shown('The move').toMatch(new RegExp(`^\\+[\\d.]+%.*${day}\\s+Company news`, 's'));
    await shown('Evidence').toContain('Headlines from before the close');
    await shown('Coaching').toContain('Advice');

    // Analyze it with four more.
    await press(link(page, `Analyze ${jumper}`));
    await press(page.getByRole('combobox', { name: /^Symbols/ }), 'End');
    await page.keyboard.type(`${others.join('\n')}\n\n`);
    await untilStatus(page, 'Completed');
    await expect.poll(() => button(page, /% confidence/).count()).toBe(5);
    await shown('Grade').toContain('Pending');

    // From the decision to its symbol, and on to an order.
    await press(panel(page, 'Verdict').getByRole('link', { name: jumper, exact: true }));
    await press(link(page, 'Trade'));
    await (real ? buyUnwarnedThenAsDemoTrader : buyPastWarning)(page, jumper);
    await bidBelowThePrice(page);
    await goTo(page, 'Today');
    await shown('Open orders').toContain(jumper);

    // A week on, the orders have filled, and the move is news of a holding.
    await advance(page, 'week');
    await shown('Moves in what you hold').toContain(`The move of ${day}`);
    await panel(page, 'Open orders').waitFor({ state: 'detached' });
    await goTo(page, 'Portfolio');
    await shown('Positions').toMatch(new RegExp(`${jumper}.*\\s15\\s`, 's'));
    await shown('History').toMatch(/Filled.*Filled/s);
    await goTo(page, 'Newsletter');
    const card = page.getByRole('article', { name: `${jumper} on ${day}` });
    await expect.poll(textOf(card)).toMatch(/Company news.*Effect on your position.*coaching/s);
    await press(card.getByRole('link', { name: 'Evidence and chart' }));
    await shown('Decisions that followed').toContain(day);

    // A month later, every call has its grade.
    await goTo(page, 'Today');
    await advance(page, 'month');
    await shown('New grades').toMatch(/The latest 5 of 6.*(Right|Wrong) It (beat|trailed)/s);
    await goTo(page, 'Track record');
    await shown('Is this any good?').toContain('Too few to tell: 6 graded calls');
    await press(panel(page, 'Calls').getByRole('link', { name: jumper }).first());
    await shown('Grade').toMatch(/proved (right|wrong).*Return over 21 trading days/s);

    // The history goes by the practice clock too.
    await goTo(page, 'Runs');
    const five = page.getByRole('row', { name: [jumper, ...others].join(', ') });
    await expect.poll(textOf(five)).toMatch(new RegExp(`(Right|Wrong).*${day}`, 's'));
    expect(problems).toEqual([]);
  },
);
