import type { Page } from 'playwright-core';
import { button } from '../browser/browser.ts';
import { goTo, press, type } from './keyboard.ts';

/** Makes a key that may also start runs, and gives what its dialog shows once. */
export async function makeKey(page: Page, name: string) {
  await goTo(page, 'API keys');
  await press(button(page, 'New key'));
  const dialog = page.getByRole('dialog');
  await type(dialog.getByLabel(/^Name/), name);
  await press(dialog.getByRole('checkbox', { name: 'Research' }), 'Space');
  await press(button(page, 'Create the key'));
  const key = await dialog.getByText(/^candor_/).innerText();
  const mcpSettings = await dialog.getByText('mcpServers').innerText();
  await press(button(page, 'Done'));
  await dialog.waitFor({ state: 'detached' });
  return { key, mcpSettings };
}
