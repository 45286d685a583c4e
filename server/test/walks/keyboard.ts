import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** More than any screen should put between two steps of a day. */
const MOST_TABS = 200;

/** Which key leads towards the element, or none once it has the focus. */
function keyTowards(element: Element): string | null {
  const { activeElement } = element.ownerDocument;
  if (activeElement === element) return null;
  const place = activeElement?.compareDocumentPosition(element) ?? 0;
  return place & element.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab';
}

/** Brings the focus to a control with the Tab key alone, and fails if that cannot be done. */
export async function tabTo(control: Locator): Promise<void> {
  await control.and(control.page().locator(':not(:disabled)')).waitFor();
  for (let presses = 0; presses < MOST_TABS; presses += 1) {
    const key = await control.evaluate(keyTowards);
    if (key === null) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`The Tab key does not reach ${String(control)}`);
}

/** What a click does, by keyboard. */
export async function press(control: Locator, key = 'Enter'): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

/** Replaces a field's text. A line break is the Enter key. */
export async function type(field: Locator, text: string): Promise<void> {
  await press(field, 'ControlOrMeta+a');
  await field.page().keyboard.type(text);
}

/** Opens a menu, and takes one of its items with the arrow keys. */
export async function chooseFromMenu(opener: Locator, name: string): Promise<void> {
  const page = opener.page();
  const item = page.getByRole('menuitem', { name, exact: true });
  await press(opener);
  await page.locator('[role=menu]:focus-within').waitFor();
  for (let presses = 0; presses < MOST_TABS; presses += 1) {
    if ((await item.evaluate(keyTowards)) === null) return page.keyboard.press('Enter');
    await page.keyboard.press('ArrowDown');
  }
  throw new Error(`The arrow keys do not reach ${name}`);
}

/** Goes to a page by its name in the palette. */
export async function goTo(page: Page, name: string): Promise<void> {
  const left = await page.title();
  await page.keyboard.press('ControlOrMeta+k');
  await type(page.getByPlaceholder('Search symbols, runs and pages'), name);
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  // The page that was left stays until the next has loaded, which then takes the focus.
  await expect.poll(() => page.title()).not.toBe(left);
}
