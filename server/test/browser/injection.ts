import { expect } from 'vitest';
import type { Tab } from './browser.ts';

const INJECT = `document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))`;

/** A script that is put into the page does not run, and the test hears of it. */
export async function expectInjectionRefused({ page, violations }: Omit<Tab, 'problems'>) {
  await page.evaluate(INJECT);
  await expect.poll(() => violations).toEqual([expect.stringContaining('script-src')]);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  violations.length = 0;
}
