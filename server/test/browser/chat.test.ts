import { afterAll, expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { startMem0Server } from '../support/memory-services.ts';
import { accessibilityFaults, button, panel, textOf, watchText, withBrowser } from './browser.ts';

const mem0 = await startMem0Server('key');
afterAll(() => mem0.close());
const { server, model } = await startDesk('MODEL', {
  MEM0_API_KEY: 'key',
  MEM0_BASE_URL: mem0.url,
});
const open = withBrowser();

test('a trader asks the coach, sees what it drew on, and makes it forget', async () => {
  const { page, problems } = await open(`${server.url}/chat`);
  const [main, chat] = [page.getByRole('main'), panel(page, 'Chat with the coach')];
  await expect.poll(textOf(main)).toMatch(/Memories leave this machine.*no trades to go on/s);
  await chat.getByRole('button', { name: 'Switch to the demo trader' }).click();

  const reply = `${'Slow down after a loss. '.repeat(6)}It cost you $98,765.`;
  model.respond = () => ({ fields: { reply }, chunkCount: 12, chunkDelayMs: 150 });
  const streamed = await watchText(page, 'main', /not yet checked\s+Slow/);
  await button(page, 'What is my costliest habit?').click();
  await expect.poll(streamed).toBe(true);
  await button(page, '$98,765 (unsupported)').waitFor();
  const trade = chat.getByRole('link', { name: /\.DEMO/ }).first();
  expect(await trade.getAttribute('href')).toMatch(/^\/journal\?trade=Trade_/);

  model.respond = undefined;
  mem0.fault = () => [503, {}];
  await chat.getByRole('textbox').fill('Is that <b>habit</b> new?');
  await chat.getByRole('textbox').press('Enter');
  await button(page, 'Drew on 1 memory').click();
  await expect.poll(textOf(main)).toMatch(/not working in full.*: What is my costliest habit\?/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  mem0.fault = null;

  await page.getByRole('link', { name: 'Memory', exact: true }).click();
  const memories = panel(page, 'Memories');
  await expect.poll(textOf(main)).toMatch(/leave this machine.*2 memories.*<b>habit<\/b>/s);
  await memories.getByRole('searchbox').fill('the costliest one');
  await expect.poll(textOf(memories)).toContain('1 memory found, of 2');
  await button(page, /^Delete: What is my costliest/).click();
  await expect.poll(textOf(memories)).toContain('0 memories found, of 1');
  await button(page, 'Delete all').click();
  await button(page, 'Delete').click();
  await expect.poll(textOf(memories)).toContain('The coach remembers nothing');

  await memories.getByRole('link', { name: 'Ask the coach' }).click();
  await button(page, 'Clear the chat').click();
  await button(page, 'Clear').click();
  await expect.poll(() => chat.getByRole('listitem').count()).toBe(0);
  expect(problems).toEqual([]);
});
