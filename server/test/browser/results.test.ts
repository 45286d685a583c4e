import { expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { accessibilityFaults, button, panel, textOf, watchText, withBrowser } from './browser.ts';

const { server, model, api } = await startDesk('MODEL');
const open = withBrowser();

const replay = (asOf: string, depth: string) =>
  api.finish('analyze', { symbols: ['ZETA'], asOf, depth });

test('a decision shows what changed, and its manager answers after a failure', async () => {
  const earlier = await replay('2024-05-10T21:00:00Z', 'FAST');
  const later = await replay('2024-06-28T21:00:00Z', 'PRO');
  const { page, problems } = await open(`${server.url}/runs/${later}`);

  const changes = panel(page, 'What changed');
  await expect.poll(textOf(changes)).toMatch(/The call .*restated for a 4-for-1 split/s);
  await changes.getByRole('button', { name: /^Reports/ }).click();
  await expect.poll(textOf(changes)).toMatch(/Bull\s+Not recorded/);
  expect(await changes.getByRole('link').getAttribute('href')).toContain(earlier);

  const chat = panel(page, 'Ask the manager');
  const box = chat.getByRole('textbox');
  model.respond = () => ({ status: 401 });
  await box.fill('Is <b>this</b> wise?');
  await box.press('Enter');
  await expect.poll(textOf(chat)).toContain('LLM_API_KEY');
  await expect.poll(() => box.inputValue()).toBe('Is <b>this</b> wise?');

  const reply = `${'Margins are holding up. '.repeat(6)}It could reach $4,321.`;
  model.respond = () => ({ fields: { reply }, chunkCount: 20, chunkDelayMs: 150 });
  const streamed = await watchText(page, 'main', /not yet checked\s+Margins/);
  await button(page, 'Ask').click();
  await expect.poll(streamed).toBe(true);
  await button(page, '$4,321 (unsupported)').waitFor();
  await expect.poll(() => box.inputValue()).toBe('');

  await page.reload();
  await expect.poll(textOf(chat)).toMatch(/Is <b>this<\/b> wise\?.*Margins are holding up/s);
  expect(await chat.getByRole('listitem').count()).toBe(2);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(problems).toEqual([]);
});
