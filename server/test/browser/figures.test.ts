import { expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { accessibilityFaults, button, textOf, untilStatus, withBrowser } from './browser.ts';

const open = withBrowser();
const { api, model, server } = await startDesk('MODEL');

test('a figure opens its fact, an invented one is marked, and a reused report says so', async () => {
  model.respond = ({ agent, prompt }) => {
    const close = /Close on [\d-]+: (.+)/.exec(prompt)?.[1];
    const thesis = 'Take a 3.7% position, though it bounced at 181.30.';
    if (agent === 'manager') return { fields: { thesis, size: 0.037 } };
    return agent === 'technical' ? { fields: { summary: `It closed at ${close}.` } } : {};
  };
  const request = { symbols: ['ZETA'], fresh: false };
  await api.finish('analyze', request);
  const { page, problems } = await open(
    `${server.url}/runs/${await api.finish('analyze', request)}`,
    { reducedMotion: 'no-preference' },
  );
  await untilStatus(page, 'Completed');
  const shown = textOf(page.getByRole('dialog').last());
  const technical = page.locator('[data-agent=technical]');

  await technical.getByRole('button', { name: /USD/ }).press('Enter');
  await expect.poll(shown).toMatch(/Close on 2024-06-28\s+[\d.]+ USD\s+.+ · Jun 28, 2024/);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await accessibilityFaults(page)).toEqual([]);

  for (const [opener, words] of [
    [button(page, '181.30 (unsupported)'), 'No fact or cited article matches 181.30'],
    [button(page, '3.7% (proposal)'), 'A proposal, not a fact'],
    [technical.getByRole('button', { name: 'Reused' }), 'it cost nothing'],
  ] as const) {
    await opener.click();
    await expect.poll(shown).toContain(words);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  // Escape also works while the focus is still on the figure.
  const figure = button(page, '3.7% (proposal)');
  await figure.click();
  await page.locator('[role=dialog]:focus-within').waitFor();
  await figure.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(problems).toEqual([]);
});
