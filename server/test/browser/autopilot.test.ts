import { afterAll, expect, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { autopilotOf } from '../support/autopilot.ts';
import { startTestServer } from '../support/test-server.ts';
import { accessibilityFaults, button, panel, textOf, withBrowser } from './browser.ts';

const open = withBrowser();
const server = await startTestServer({ CANDOR_NOW: '2024-03-01T15:00:00Z' });
const autopilot = autopilotOf(apiOf(server));
afterAll(() => server.stop());

/** A headless browser has no desktop, so this stands in for it. */
const DESKTOP = `window.Notification = class extends EventTarget {
  static permission = 'granted';
  static requestPermission = async () => 'granted';
  constructor(title, { body }) { super(); void window.notified(title + ': ' + body); }
}`;

test('a dry run, then trading, with each later session told once over two tabs and a reload', async () => {
  await autopilot.update({ depth: 'FAST' });
  const { page, problems } = await open(`${server.url}/autopilot`);
  const context = page.context();
  const told: string[] = [];
  await context.exposeFunction('notified', (text: string) => told.push(text));
  await context.addInitScript(DESKTOP);
  await page.evaluate(DESKTOP);
  const latest = textOf(panel(page, 'Latest session'));
  await expect.poll(textOf(panel(page, 'State'))).toMatch(/^Off.*Too few to tell/s);

  await page.getByLabel('Least confidence to buy, in %').fill('50');
  await button(page, 'Save').click();
  await expect.poll(() => autopilot.state('minConfidence')).toEqual({ minConfidence: 0.5 });
  await button(page, 'Dry run now').click();
  await expect.poll(latest).toMatch(/Completed\s+Dry run.*Would order/s);

  const opening = context.waitForEvent('page');
  await page.evaluate("void open('/usage', '_blank', 'noopener')");
  const other = await opening;
  await button(other, 'Autopilot: off').waitFor();
  await page.getByRole('switch').click();
  await expect.poll(() => page.getByRole('switch').isChecked()).toBe(true);

  await button(page, 'Let it trade').click();
  await button(page, 'Start trading').click();
  await button(other, /^Autopilot: trading/).waitFor();
  await button(page, 'Run now').click();
  await expect.poll(latest).toMatch(/Completed.*Ordered: buy.*Autopilot/s);
  await expect.poll(() => told.length).toBe(1);

  await other.reload();
  await button(other, 'Autopilot: trading').waitFor();
  await autopilot.run({ dryRun: true });
  await expect.poll(() => told.length).toBeGreaterThan(1);
  await server.desk.prisma.autopilot.updateMany({
    data: { pauseReason: 'DRAWDOWN', pauseMessage: 'Equity fell.', pausedAt: new Date() },
  });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.reload();
  await button(page, 'Autopilot: paused').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Resume').click();
  await button(other, 'Autopilot: trading').waitFor();
  expect(told).toEqual([
    expect.stringMatching(/^Autopilot session completed: Ordered: buy/),
    expect.stringMatching(/^Autopilot dry run completed: /),
  ]);
  await button(page, 'Advance to the next session').click();
  await expect.poll(latest).toMatch(/Completed.*On schedule/s);
  expect(problems).toEqual([]);
});
