import type { Browser } from 'playwright-core';
import { launchChromium } from '../server/test/browser/chromium.ts';
import { apiOf } from '../server/test/support/api.ts';
import { serveCandor } from '../server/test/support/candor-process.ts';
import { createDatabase } from './database.ts';
import type { Measure } from './measure.ts';

const MOST_KB = 300;

/** The gzipped scripts that a browser with an empty cache has fetched once the home page is still. */
async function firstScreenKb(browser: Browser, url: string, width: number): Promise<number> {
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  await page.goto(url);
  await page.locator('h1').waitFor();
  await page.waitForLoadState('networkidle');
  const scripts = (await page.requests()).filter((request) => request.url().endsWith('.js'));
  const sizes = await Promise.all(scripts.map((request) => request.sizes()));
  await page.close();
  return Math.ceil(sizes.reduce((sum, size) => sum + size.responseBodySize, 0) / 1000);
}

export async function appSuite(): Promise<Measure[]> {
  const database = await createDatabase('PGlite');
  const server = await serveCandor({ ...database.environment, USE_KEYCHAIN: 'false' });
  const browser = await launchChromium();
  const measures: Measure[] = [];
  async function measure(screen: string) {
    for (const width of [390, 1440]) {
      const value = await firstScreenKb(browser, server.url, width);
      measures.push({ label: `${screen}, ${width} px`, value, unit: 'kB', atMost: MOST_KB });
    }
  }
  try {
    await measure('JavaScript of a first visit');
    await apiOf(server).finish('analyze', { symbols: ['ACME.DEMO'] });
    await measure('JavaScript of Today');
    return measures;
  } finally {
    await Promise.all([browser.close(), server.kill('SIGTERM')]);
    await database.drop();
  }
}
