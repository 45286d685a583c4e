import { readFile } from 'node:fs/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { alphaVantageFeed } from '../../src/adapters/alpha-vantage/news.ts';
import { companyNewsReply } from '../../src/adapters/finnhub/news-reply.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';
import { accessTo } from '../support/sources-over.ts';
import { instrumentOf } from '../support/stub-source.ts';
import { startVendorServer } from '../support/vendor-server.ts';

const sample = (name: string) => readFile(sharedPath('providers', 'samples', name), 'utf8');

describe.skipIf(lacksSharedData('the recorded news'))('recorded news', () => {
  it("gives Alpha Vantage's score for the ticker, and only the company's own stories", async () => {
    const body = await sample('alpha-vantage/news-sentiment-AAPL.json');
    const server = await startVendorServer({ '/query': () => ({ body }) });
    onTestFinished(() => server.close());
    const apple = instrumentOf('AAPL', { name: 'Apple Inc.' });
    const fetch = alphaVantageFeed.request(apple, { from: 0, to: Date.now() });
    const articles = (await fetch?.(accessTo('ALPHA_VANTAGE', server.url, 'some-key'))) ?? [];
    expect(articles[0]).toMatchObject({
      publisher: 'Benzinga',
      publishedAt: Date.parse('2026-05-17T11:01:00Z'),
      tone: { score: 0.061509 },
    });
    expect(articles.filter(({ title }) => !title.includes('Apple'))).toEqual([]);
    expect(articles).toHaveLength(body.match(/"title":"[^"]*Apple/gu)?.length ?? 0);
  });

  it("reads each article of Finnhub's example", async () => {
    const articles = companyNewsReply.parse(
      JSON.parse(await sample('finnhub/doc-company-news.json')),
    );
    expect(articles).toHaveLength(3);
    expect(articles[0]).toMatchObject({
      publisher: 'The Economic Times India',
      publishedAt: Date.parse('2019-09-27T02:12:40Z'),
    });
  });
});
