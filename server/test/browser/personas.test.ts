import { expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { button, panel, textOf, withBrowser } from './browser.ts';
import { inspect, PHONE } from './inspect-screens.ts';

const open = withBrowser();
const { server, api } = await startDesk('RULES');
const { symbol, earningsDay } = FOLDER_STORY;

test('a manager previews a voice, makes one of their own, and archives it', async () => {
  await api.finish('explain', { symbol, date: earningsDay, personas: [] });
  const { page, problems } = await open(`${server.url}/personas`);
  const preview = textOf(panel(page, 'Preview'));
  await button(page, 'Preview').press('Enter');
  await expect.poll(preview).toContain('[Parody, not Warren Buffett.]');

  await page.getByRole('link', { name: 'New persona' }).click();
  await panel(page, 'New persona').waitFor();
  await page.getByLabel(/^Name/).fill('Skipper');
  await page.getByLabel(/^Voice/).fill('Shouts like Jim Cramer, at sea.');
  await page.getByLabel('Lines for a rise').fill('Next stop 500!');
  await button(page, 'Create persona').click();
  await expect.poll(textOf(panel(page, 'New persona'))).toContain('holds a figure (500)');

  await page.getByLabel('Lines for a rise').fill('Fair <b>winds</b>!');
  await button(page, 'Preview').click();
  await expect.poll(preview).toMatch(/Fair <b>winds<\/b>!\s+\[Parody, not Jim Cramer\.\]/);
  await button(page, 'Create persona').click();
  await panel(page, 'Skipper').waitFor();
  expect(await page.getByLabel('Real person it imitates').inputValue()).toBe('Jim Cramer');

  await button(page, 'Archive').click();
  await expect.poll(textOf(panel(page, 'All personas'))).toContain('Your own · parody · archived');
  await inspect(page, 'persona-editor', PHONE);
  expect(problems).toEqual([]);
});
