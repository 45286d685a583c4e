import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { z } from 'zod';
import { launchChromium } from './chromium.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export interface Tab {
  page: Page;
  /** Console errors, uncaught exceptions, dialogs and requests to any other origin. */
  problems: string[];
  /** Of the content policy. Any that are left at its end fail the test. */
  violations: string[];
}

/** Whatever the test itself looks at, and even when the page catches the refusal. */
async function failOnViolations(page: Page): Promise<string[]> {
  const violations: string[] = [];
  await page.context().exposeFunction('noteViolation', (text: string) => violations.push(text));
  await page.context().addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    noteViolation(event.effectiveDirective + ' refused ' + event.blockedURI + ' in ' + event.sourceFile))`);
  onTestFinished(() => expect(violations, 'Violations of the content policy').toEqual([]));
  return violations;
}

/** One Chromium for the test file. Gives the function that opens a tab with storage of its own. */
export function withBrowser(): (url: string, options?: BrowserContextOptions) => Promise<Tab> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async (url, options) => {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      timezoneId: 'America/Los_Angeles',
      // With no GPU, drawing each frame of a spinner takes the cores from the server.
      reducedMotion: process.env.THOROUGH === 'true' ? 'no-preference' : 'reduce',
      ...options,
    });
    onTestFinished(() => page.close());
    const problems: string[] = [];
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('dialog', (dialog) => problems.push(`A dialog said ${dialog.message()}`));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) problems.push(request.url());
    });
    const violations = await failOnViolations(page);
    await page.goto(url);
    return { page, problems, violations };
  };
}

export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

/** For `expect.poll`. */
export const textOf = (locator: Locator) => () => locator.innerText();

export const statusOf = (page: Page, node: string) => () =>
  page.locator(`[data-node=${node}]`).getAttribute('data-status');

/** Opens a form at an address that fills it in, and submits it. */
export async function submit(page: Page, address: string): Promise<void> {
  await page.goto(new URL(address, page.url()).href);
  await page.locator('button[type=submit]').click();
  await page.waitForURL(/\/runs\/Run_/);
}

export const untilStatus = (page: Page, status: string) =>
  page.locator('h1 ~ span', { hasText: status }).waitFor();

/** A dialog takes the focus a moment after it shows, even from a field that is being filled. */
export const untilDialogHasFocus = (page: Page) =>
  page.locator('[role=dialog]:focus-within').waitFor();

/** An order's preview moves the button below it as it arrives. */
export const untilPreviewed = (page: Page) => page.locator('form [aria-busy=false]').waitFor();

/**
 * For `expect.poll`: whether the element's text has matched since this call. It watches from inside
 * the page, so text that comes and goes between two polls still counts.
 */
export async function watchText(page: Page, selector: string, pattern: RegExp) {
  const watch = await page.evaluateHandle(`(() => {
    const watch = { seen: false };
    new MutationObserver((_changes, observer) => {
      watch.seen = ${String(pattern)}.test(document.querySelector(${JSON.stringify(selector)})?.innerText ?? '');
      if (watch.seen) observer.disconnect();
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return watch;
  })()`);
  return async () => z.object({ seen: z.boolean() }).parse(await watch.jsonValue()).seen;
}

/** Clicks a button, and gives the text of the file that it downloads. */
export async function downloaded(page: Page, name: string | RegExp): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

/** What axe finds once the page has loaded, and any overflow to the side. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.locator('h1').waitFor();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  // Every rule still runs, but axe describes no element that passes.
  const faults =
    await page.evaluate(`axe.run({ resultTypes: ['violations'] }).then(({ violations }) => [
    ...violations.map(({ id, nodes }) => id + ': ' + nodes[0].html),
    ...(document.documentElement.scrollWidth > innerWidth ? ['The page scrolls sideways'] : []),
  ])`);
  return z.array(z.string()).parse(faults);
}
