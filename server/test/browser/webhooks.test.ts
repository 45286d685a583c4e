import { afterAll, expect, test } from 'vitest';
import { startTestServer } from '../support/test-server.ts';
import { answering, startReceiver } from '../support/webhook-receiver.ts';
import { button, panel, textOf, untilDialogHasFocus, withBrowser } from './browser.ts';
import { inspect, PHONE } from './inspect-screens.ts';

const open = withBrowser();
const receiver = await startReceiver();
const server = await startTestServer({ WEBHOOK_ALLOW_PRIVATE: 'true' });
afterAll(async () => {
  await server.stop();
  await receiver.close();
});

test('a trader adds a webhook, tests it, mends it after it is switched off, and deletes it', async () => {
  const { page, problems } = await open(`${server.url}/webhooks`);
  const dialog = page.getByRole('dialog');
  await button(page, 'New webhook').click();
  await untilDialogHasFocus(page);
  await page.getByLabel(/^Name/).fill('Team chat');
  await page.getByLabel(/^Address/).fill('nowhere');
  await button(page, 'Create webhook').click();
  await expect.poll(textOf(dialog)).toContain('starts with https://');
  await inspect(page, 'webhook-dialog');
  await page.getByLabel(/^Address/).fill(`${receiver.url}/token`);
  await button(page, 'Create webhook').click();
  await expect.poll(textOf(dialog)).toContain('whsec_');
  await button(page, 'Done').click();

  const card = textOf(panel(page, 'Team chat'));
  await button(page, 'Delivery log').click();
  await button(page, 'Send a test').click();
  await expect.poll(card).toMatch(/The test was delivered[^]*Delivered/);
  expect(await card()).not.toMatch(/whsec_|\/token/);

  receiver.answers.set('/token', answering(410));
  await button(page, 'Redeliver').click();
  await expect.poll(card).toMatch(/Switched off[^]*gone for good/);
  await expect.poll(card).not.toContain('The test was delivered');
  await inspect(page, 'webhook-off', PHONE);

  await button(page, 'Send a test').click();
  await expect.poll(card).toContain('The test failed');
  await button(page, 'Edit').click();
  await untilDialogHasFocus(page);
  await page.getByLabel(/^Address/).fill(`${receiver.url}/new`);
  await button(page, 'Save changes').click();
  await expect.poll(card).not.toContain('The test failed');
  await button(page, 'Resume and catch up').click();
  await expect.poll(() => receiver.at('/new')).toHaveLength(1);
  await button(page, 'Resume and catch up').waitFor({ state: 'detached' });

  await button(page, 'Delete').click();
  await button(page, 'Delete the webhook').click();
  await page.getByText('No webhook yet').waitFor();
  expect(problems).toEqual([]);
});
