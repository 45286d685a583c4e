import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { createSetupLink } from '../../src/services/accounts/setup.ts';
import { PASSWORD, signIn } from '../support/accounts.ts';
import { apiOf } from '../support/api.ts';
import { startTestServer } from '../support/test-server.ts';
import { accessibilityFaults, button, panel, textOf, withBrowser } from './browser.ts';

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

/** Opens each page of the sidebar, and gives the controls that each offers, by its address. */
async function tour(page: Page): Promise<Record<string, string[]>> {
  const offers: Record<string, string[]> = {};
  for (const link of await page.locator('nav a:not([target])').all()) {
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
    expect(await accessibilityFaults(owner)).toEqual([]);
    await createAccount(owner, 'Desk owner', 'owner@example.com');
    // So that there are moves and drafts for the others to read.
    await button(owner, 'Explain a demo move').click();
    await button(owner, 'Approve').first().waitFor();

    await owner.getByRole('link', { name: 'People' }).click();
    await button(owner, 'Invite someone').click();
    await button(owner, 'Create the link').click();
    const invitation = await shownOnce(owner);
    await button(owner, 'Done').click();
    await expect.poll(textOf(panel(owner, 'Open invitations'))).toContain('Trader');
    expect(await accessibilityFaults(owner)).toEqual([]);

    const { page, problems: traderProblems } = await open(invitation.slice(0, -1));
    await heading(page, 'This link does not work');
    await page.goto(invitation);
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
    expect(Object.keys(asTrader)).toContain('/analyze');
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
    await button(owner, 'Change role').click();
    await owner.getByRole('radio', { name: 'Analyst' }).check();
    await button(owner, 'Save the role').click();
    await page.getByRole('link', { name: 'Analyze', exact: true }).waitFor({ state: 'detached' });
    const asAnalyst = Object.values(await tour(page)).flat();
    const acting =
      /^(Analyze|Explain a|Decide|Dry run|Mark|Import|Type in|Ask$|Save$|Reset|Reconcile)/;
    expect(asAnalyst.filter((text) => managing.test(text) || acting.test(text))).toEqual([]);
    expect(writes).toEqual([]);
    await expect
      .poll(textOf(page.locator('main')))
      .not.toContain('What you see may be out of date');

    await page.getByRole('link', { name: 'API keys' }).click();
    await button(page, 'New key').click();
    expect(await page.getByRole('checkbox').count()).toBe(2);
    await page.getByLabel(/^Name/).fill('Dashboard');
    await page.getByRole('checkbox', { name: 'Webhooks' }).check();
    await button(page, 'Create the key').click();
    const api = apiOf(server, 'owner', { key: await shownOnce(page) });
    expect(await api.query('{ viewer { scopes } }')).toEqual({ scopes: ['READ', 'WEBHOOKS'] });
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Done').click();
    await button(page, 'Revoke').click();
    await button(page, 'Revoke it').click();
    await expect.poll(textOf(panel(page, 'Your keys'))).toContain('Revoked');
    await expect(api.query('{ viewer { id } }')).rejects.toThrow(/revoked/);
    expect(traderProblems).toEqual([]);

    await button(owner, 'Suspend').click();
    await heading(page, 'Sign in');
    expect(await page.content()).not.toMatch(/Trader one|Dashboard/);
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(owner, 'Let back in').click();
    await button(owner, 'Suspend').waitFor();
    await page.getByLabel('Email').fill('trader@example.com');
    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Sign in').click();
    await heading(page, 'API keys');

    await button(page, 'Profile: Trader one').click();
    await page.getByRole('menuitem', { name: 'Your account' }).click();
    await button(page, 'Delete my data…').click();
    await page.getByLabel('Close my account too').check();
    await page.getByLabel('Type DELETE').fill('DELETE');
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Delete for good').click();
    await heading(page, 'Sign in');
    await expect(signIn(server, 'trader@example.com')).rejects.toThrow(/wrong/);

    expect(problems).toEqual([]);
    await button(owner, 'Profile: Desk owner').click();
    await owner.getByRole('menuitem', { name: 'Sign out' }).click();
    await heading(owner, 'Sign in');
  },
);
