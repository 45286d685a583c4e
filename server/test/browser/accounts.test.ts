import type { Locator, Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { createSetupLink } from '../../src/services/accounts/setup.ts';
import { PASSWORD, signIn } from '../support/accounts.ts';
import { apiOf } from '../support/api.ts';
import { startTestServer } from '../support/test-server.ts';
import { button, panel, textOf, untilDialogHasFocus, withBrowser } from './browser.ts';
import { inspect } from './inspect-screens.ts';

const open = withBrowser();
const server = await startTestServer({ SIGN_IN: 'true' });
afterAll(() => server.stop());

const heading = (page: Page, name: string) => page.getByRole('heading', { name }).waitFor();
const untilLeft = (page: Page, title: string) => expect.poll(() => page.title()).not.toBe(title);
const shownOnce = (page: Page) => page.getByRole('dialog').locator('code').first().innerText();

async function createAccount(page: Page, name: string, email: string) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Create my account').click();
  await button(page, `Profile: ${name}`).waitFor();
}

/** Opens each page of the sidebar and its tabs, and gives the controls of each, by its address. */
async function tour(page: Page): Promise<Record<string, string[]>> {
  const offers: Record<string, string[]> = {};
  async function visit(link: Locator) {
    const address = (await link.getAttribute('href')) ?? '';
    const before = await page.title();
    if (new URL(page.url()).pathname !== address) {
      await link.dispatchEvent('click');
      await untilLeft(page, before);
    }
    await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
    expect(await page.locator('main').innerText(), address).not.toMatch(
      /Could not load|could not be shown|may not use|Not for your role/,
    );
    offers[address] = await page.locator('main :is(button:enabled, a)').allInnerTexts();
  }
  for (const section of await page.locator('nav[aria-label=Portals] a:not([target])').all()) {
    await visit(section);
    const [, ...tabs] = await page.locator('nav[aria-label$=" pages"] a').all();
    for (const tab of tabs) await visit(tab);
  }
  return offers;
}

test(
  'a team sets up, joins, works within its roles, and leaves',
  { timeout: 180_000 },
  async () => {
    const { page: owner, problems } = await open(`${server.url}/runs`);
    await heading(owner, 'This desk has no owner yet');
    await owner.goto(server.url + (await createSetupLink(server.desk.prisma, 'keep earlier')));
    await heading(owner, 'Set up the owner');
    await inspect(owner, 'first-setup');
    await createAccount(owner, 'Desk owner', 'owner@example.com');
    // So that there are moves and drafts for the others to read.
    await button(owner, 'Explain a demo move').click();
    await button(owner, 'Approve').first().waitFor();

    await owner.goto(`${server.url}/people`);
    await button(owner, 'Invite someone').click();
    await button(owner, 'Create the link').click();
    const invitation = await shownOnce(owner);
    await button(owner, 'Done').click();
    await expect.poll(textOf(panel(owner, 'Open invitations'))).toContain('Trader');

    const { page, problems: traderProblems } = await open(invitation.slice(0, -1));
    await heading(page, 'This link does not work');
    await page.goto(invitation);
    await heading(page, 'Join this desk');
    await inspect(page, 'joining');
    await createAccount(page, 'Trader one', 'trader@example.com');
    await page.evaluate('localStorage.setItem("candor-profile", "demo")');
    await page.goto(`${server.url}/settings`);
    await heading(page, 'Not for your role');
    // The damaged link's 404 and the demo profile's 403.
    traderProblems.length = 0;

    const writes: string[] = [];
    page.on('request', (request) => {
      if (request.postData()?.includes('"mutation ')) writes.push(request.postData() ?? '');
    });
    const asTrader = await tour(page);
    expect(Object.keys(asTrader)).toEqual(expect.arrayContaining(['/analyze', '/journal']));
    expect(asTrader).not.toHaveProperty(['/settings']);
    expect(asTrader).not.toHaveProperty(['/people']);
    expect(asTrader['/autopilot']).toContain('Dry run now');
    const managing =
      /^(Approve|Add a fact|Scan now|Add$|New persona|Preview|Set up a|Switch to|Add its)/;
    expect(
      Object.values(asTrader)
        .flat()
        .filter((text) => managing.test(text)),
    ).toEqual([]);

    await owner.reload();
    await inspect(owner, 'people-signed-in');
    await button(owner, 'Change role').click();
    await owner.getByRole('radio', { name: 'Analyst' }).check();
    await button(owner, 'Save the role').click();
    await page.locator('nav a[href="/analyze"]').waitFor({ state: 'detached' });
    expect(await page.locator('nav a[href="/discover"]').first().innerText()).toBe('Discover');
    const asAnalyst = Object.values(await tour(page)).flat();
    const acting =
      /^(Analyze|Explain a|Decide|Dry run|Mark|Import|Type in|Ask$|Save$|Reset|Reconcile)/;
    expect(asAnalyst.filter((text) => managing.test(text) || acting.test(text))).toEqual([]);
    expect(asAnalyst).toContain('GraphiQL');
    expect(writes).toEqual([]);
    await expect
      .poll(textOf(page.locator('main')))
      .not.toContain('What you see may be out of date');

    await page.getByRole('link', { name: 'Developers', exact: true }).click();
    await button(page, 'New key').click();
    await expect.poll(() => page.getByRole('checkbox').count()).toBe(2);
    await page.getByLabel(/^Name/).fill('Dashboard');
    await page.getByRole('checkbox', { name: 'Webhooks' }).check();
    await button(page, 'Create the key').click();
    const api = apiOf(server, 'owner', { key: await shownOnce(page) });
    expect(await api.query('{ viewer { scopes } }')).toEqual({ scopes: ['READ', 'WEBHOOKS'] });
    await inspect(page, 'key-made');
    await button(page, 'Done').click();
    await button(page, 'Revoke').click();
    await button(page, 'Revoke it').click();
    await expect.poll(textOf(panel(page, 'Your keys'))).toContain('Revoked');
    await expect(api.query('{ viewer { id } }')).rejects.toThrow(/revoked/);
    expect(traderProblems).toEqual([]);

    await button(owner, 'Suspend').click();
    await heading(page, 'Sign in');
    expect(await page.content()).not.toMatch(/Trader one|Dashboard/);
    await inspect(page, 'sign-in');
    await button(owner, 'Let back in').click();
    await button(owner, 'Suspend').waitFor();
    await page.getByLabel('Email').fill('trader@example.com');
    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Sign in').click();
    await heading(page, 'API keys');

    await button(page, 'Profile: Trader one').click();
    await page.getByRole('menuitem', { name: 'Your account' }).click();
    await button(page, 'Delete my data…').click();
    await untilDialogHasFocus(page);
    await page.getByLabel('Close my account too').check();
    await page.getByLabel('Type DELETE').fill('DELETE');
    await inspect(page, 'deletion');
    await button(page, 'Delete for good').click();
    await heading(page, 'Sign in');
    await expect(signIn(server, 'trader@example.com')).rejects.toThrow(/wrong/);

    expect(problems).toEqual([]);
    await button(owner, 'Profile: Desk owner').click();
    await owner.getByRole('menuitem', { name: 'Sign out' }).click();
    await heading(owner, 'Sign in');
  },
);
