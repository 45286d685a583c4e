import { expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { button, panel, textOf, withBrowser } from './browser.ts';

const open = withBrowser();
const { server } = await startDesk('RULES');

test('"I am feeling lucky" shows the ranking with its gaps, and analyzes the top names', async () => {
  const { page, problems } = await open(`${server.url}/analyze?depth=FAST&outlook=DAY`, {
    viewport: { width: 390, height: 800 },
  });
  await page.getByRole('link', { name: 'I am feeling lucky' }).click();
  await expect.poll(textOf(panel(page, 'Ranking'))).toMatch(/2 of 7 passed.*Momentum.*points/is);
  expect(await panel(page, 'What the score means').innerText()).toContain('stretch weighs 70%');
  await page.getByText('Market value was not checked for any candidate.').waitFor();
  await button(page, 'Not a US-listed company (5)').click();
  await expect
    .poll(textOf(panel(page, 'Left out')))
    .toContain('SPY (Broad Market Fund): It is not');

  await button(page, 'Analyze the top 2').click();
  await page.waitForURL(/\/runs\/Run_/);
  const run = await server.desk.prisma.run.findFirstOrThrow({
    where: { symbols: { has: 'ZETA' } },
  });
  expect(run).toMatchObject({ depth: 'FAST', outlook: 'DAY' });
  expect(run.symbols.toSorted()).toEqual(['QUIL', 'ZETA']);
  expect(problems).toEqual([]);
});
