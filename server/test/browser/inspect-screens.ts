import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { FIELDS_BY_NAME } from '../../src/settings/fields.ts';
import type { Subjects } from '../support/full-desk.ts';
import { accessibilityFaults, withBrowser } from './browser.ts';
import { addressesOf } from './screens.ts';

const LOOKS = [
  { colorScheme: 'light', width: 390 },
  { colorScheme: 'dark', width: 390 },
  { colorScheme: 'light', width: 1440 },
  { colorScheme: 'dark', width: 1440 },
] as const;

type Look = (typeof LOOKS)[number];

const { SCREENSHOTS, THOROUGH } = process.env;

/** An enum's value, an id, or what a careless template makes of nothing. */
const RAW =
  /\b[A-Z][A-Z\d]+(?:_[A-Z\d]+)+\b|\b[A-Z][A-Za-z]+_[\w-]{8,}|\b(?:undefined|null|NaN)\b|\[object/g;

/** A setting's name is what the operator types, so it may be shown. */
async function rawWordsOn(page: Page): Promise<string[]> {
  const words = (await page.locator('body').innerText()).match(RAW) ?? [];
  return words.filter((word) => !FIELDS_BY_NAME.has(word));
}

export const PHONE: Look[] = [LOOKS[0]];
const DESKTOP: Look[] = [LOOKS[2]];

/**
 * Checks what a page now shows, in its usual looks or, with `THOROUGH=true`, in all four.
 * `SCREENSHOTS` names a folder for their pictures.
 */
export async function inspect(page: Page, name: string, usual = DESKTOP): Promise<void> {
  for (const { colorScheme, width } of THOROUGH === 'true' ? LOOKS : usual) {
    const look = `${name}-${width}-${colorScheme}`;
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor();
    expect.soft(await accessibilityFaults(page), look).toEqual([]);
    if (SCREENSHOTS)
      await page.screenshot({ path: path.join(SCREENSHOTS, `${look}.png`), fullPage: true });
  }
}

/**
 * One test for each screen of a desk. Axe is slow, so a screen usually gets one look, a light phone or
 * a dark desktop, and the other on the other desk. Each is also held against a phone's width.
 */
export function inspectScreens(state: 'empty' | 'full', url: string, subjects: Subjects) {
  const open = withBrowser();
  const screens = [...addressesOf(subjects)];
  test.for(screens)(`${state}: %s is accessible and fits`, async (screen) => {
    const [name, address] = screen;
    const turn = screens.findIndex(([other]) => other === name) + (state === 'full' ? 0 : 1);
    const { page, problems } = await open(url + address, { reducedMotion: 'reduce' });
    await inspect(page, `${name}-${state}`, turn % 2 === 0 ? PHONE : [LOOKS[3]]);
    await page.setViewportSize({ width: 390, height: 900 });
    await expect.poll(() => page.evaluate('document.documentElement.scrollWidth')).toBe(390);
    expect(await rawWordsOn(page)).toEqual([]);
    expect(problems).toEqual([]);
  });
}
