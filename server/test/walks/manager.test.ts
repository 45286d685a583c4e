import type { Locator, Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { button, panel, textOf, withBrowser } from '../browser/browser.ts';
import type { ModelServer } from '../support/model-server.ts';
import { startTestServer } from '../support/test-server.ts';
import { goTo, press, tabTo, type } from './keyboard.ts';
import { prepare, setupsOf } from './setups.ts';

/** A fixed present, since the demo scan chooses a recent day with news. */
const CANDOR_NOW = '2024-03-01T21:30:00Z';

async function scanRealStocks(page: Page): Promise<void> {
  await type(page.getByLabel('Symbols to add'), 'NVDA, JNJ');
  await press(button(page, 'Add'));
  await panel(page, 'Coverage list').getByText('2 covered').waitFor();
  // From below, the focus would enter the date at its calendar button.
  await tabTo(button(page, 'Scan now'));
  await type(page.getByLabel('Or an earlier day'), '05252023');
  await press(button(page, 'Scan that day'));
}

/** The first move on the Drafts page, as its evidence states it. */
async function readMove(page: Page) {
  const group = page.getByRole('region', { name: / · / }).first();
  const [symbol = ''] = (await group.getByRole('heading', { level: 2 }).innerText()).split(' ');
  const change = await group.getByRole('definition').first().innerText();
  const said = `${symbol} ${change.startsWith('+') ? 'rose' : 'fell'}`;
  const card = group.getByRole('article').first();
  return { group, card, symbol, said, percent: Number(change.slice(1, -1)) };
}

async function rewriteThenEdit(card: Locator, model: ModelServer): Promise<void> {
  const instructions = 'Shorter, and lead with the figure';
  await type(card.page().getByLabel('Instructions'), `${instructions}\n`);
  await expect.poll(textOf(card)).toMatch(/Gravity can wait\..*Revision 2/s);
  expect(model.requests.at(-1)?.prompt).toContain(instructions);
  await card.and(card.page().locator(':focus')).waitFor();
  await card.page().keyboard.press('e');
}

async function editByHand(page: Page): Promise<void> {
  await page.getByRole('dialog').getByRole('link', { name: 'Set up a model' }).waitFor();
  await press(button(page, 'Edit it by hand'));
}

const open = withBrowser();

test.for(setupsOf({ market: 'demo', engine: 'MODEL' }))(
  'a content manager takes a move to a post with no wrong figure: $market market, $engine',
  async (setup) => {
    const { model, environment } = await prepare(setup);
    const server = await startTestServer({ ...environment, CANDOR_NOW });
    onTestFinished(() => server.stop());
    const { page, problems } = await open(server.url, {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const { keyboard } = page;
    const dialog = page.getByRole('dialog');

    // Scan, and watch the run's steps.
    await page.locator('h1').waitFor();
    await goTo(page, 'Newsroom');
    const [scan, feed] = [panel(page, 'Scan'), panel(page, 'Live events')];
    await feed.getByText('Listening').waitFor();
    const found =
      setup.market === 'real'
        ? /Found 1 unusual move.*NVDA.*\+24\.37%/s
        : /Found \d+ unusual moves? among 12 symbols/;
    if (setup.market === 'real') await scanRealStocks(page);
    else await press(button(page, 'Scan the demo market'));
    await expect.poll(textOf(scan)).toMatch(found);
    await expect.poll(textOf(feed)).toMatch(/Drafts ready\s+\S+ · Draft posts\s+\S+\s+6 drafts/);
    expect(await feed.innerText()).toMatch(/Unusual move: [+−][\d.]+%, z-score/);
    expect(await feed.innerText()).toMatch(/Company news.*evidence\s+Best headline, score 0\.\d/s);

    // Review: the evidence is beside the posts, and J goes to the first.
    await press(scan.getByRole('link', { name: /^\d+ drafts$/ }).first());
    await page.waitForURL(/\/drafts\?status=PENDING/);
    const { group, card, symbol, said, percent } = await readMove(page);
    const outcome = textOf(panel(page, 'Review'));
    expect(await group.innerText()).toMatch(/Company news.*Evidence.*score 0\.\d\d/s);
    await keyboard.press('j');

    // Reprompt, which without a model leads to the editor.
    await keyboard.press('r');
    model.respond = () => ({ fields: { post: `${said} ${percent}%. Gravity can wait.` } });
    await (setup.engine === 'MODEL' ? rewriteThenEdit(card, model) : editByHand(page));

    // A wrong figure is marked as it is typed, and stops both the approval and a copy.
    const wrong = `${(percent + 0.5).toFixed(2)}%`;
    await type(card.getByRole('textbox'), `${said} ${wrong} & nobody blinked.`);
    await expect.poll(textOf(card)).toContain('To correct before approval');
    await keyboard.press('ControlOrMeta+Enter');
    await card.getByRole('button', { name: `${wrong} (unsupported)` }).waitFor();
    await keyboard.press('a');
    await expect.poll(textOf(card)).toMatch(/Pending.*Approval refused.*Nearest fact/s);
    await keyboard.press('c');
    await expect.poll(outcome).toContain('Correct the draft before you copy it');

    // Correct it, and approve.
    await keyboard.press('f');
    const label = `[Parody, not Warren Buffett.${setup.market === 'demo' ? ' Simulated market.' : ''}]`;
    const post = `${said} ${percent.toFixed(2)}% & nobody blinked.\n\n${label}`;
    await expect.poll(textOf(card)).toContain(post);
    await keyboard.press('a');
    await expect.poll(outcome).toContain('Approved: Warren Buffett parody for X');

    // Share. The composer's link is read, and never opened.
    const composer = await card.getByRole('link', { name: 'Open in X' }).getAttribute('href');
    expect(new URL(composer ?? '').searchParams.get('text')).toBe(post);
    await press(card.getByRole('button', { name: 'Copy' }));
    await expect.poll(() => page.evaluate('navigator.clipboard.readText()')).toBe(post);
    await press(button(page, 'Mark as posted'));
    await type(dialog.getByRole('textbox'), 'https://posts.example/1\n');
    await expect.poll(textOf(card)).toMatch(/Approved\s+Posted.*See the post/s);

    // Traders read it on the move's card.
    await goTo(page, 'Newsletter');
    const take = page.getByRole('article', { name: `${symbol} on` }).locator('blockquote');
    await expect.poll(textOf(take)).toBe(post);
    expect(problems).toEqual([]);
  },
);
