import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { instrumentOf } from '../../../test/support/stub-source.ts';
import { threadQuery, threadsAmong } from './threads.ts';

const CAT = instrumentOf('CAT', { name: 'Caterpillar Inc.' });
const THREAD = 'https://www.reddit.com/r/stocks/comments/abc123/cat/';

const hit = (url: string, title = '$CAT is flying', snippet = '') => ({ url, title, snippet });

test.each([
  [THREAD, THREAD],
  ['http://old.reddit.com/comments/abc123?utm=1#top', 'https://old.reddit.com/comments/abc123'],
  ['https://stocktwits.com/some_one/message/55', 'https://stocktwits.com/some_one/message/55'],
])('%s is a thread', (url, link) => {
  expect(threadsAmong([hit(url)], CAT)).toMatchObject([{ url: link }]);
});

test.each([
  'https://www.reddit.com/r/stocks/',
  'https://stocktwits.com/symbol/CAT',
  'https://notreddit.com/r/stocks/comments/abc123/',
  'https://reddit.com.example/r/stocks/comments/abc123/',
  'https://reddit.com@news.example/r/stocks/comments/abc123/',
  'https://someone@reddit.com/r/stocks/comments/abc123/',
  'https://reddit.com:8443/r/stocks/comments/abc123/',
  'https://news.example/reddit.com/r/stocks/comments/abc123/',
  'javascript://reddit.com/comments/abc123/%0aalert(1)',
  `${THREAD}${'a'.repeat(500)}`,
  '/r/stocks/comments/abc123/',
])('%s is none', (url) => {
  expect(threadsAmong([hit(url)], CAT)).toEqual([]);
});

test('a thread counts once, whichever of its addresses is found', () => {
  const hits = [hit(THREAD), hit('https://old.reddit.com/r/stocks/comments/ABC123/cat/c9/')];
  expect(threadsAmong(hits, CAT)).toHaveLength(1);
});

test('a thread must name the company, in its title or its snippet', () => {
  expect(threadsAmong([hit(THREAD, 'Best cat food for a kitten?')], CAT)).toEqual([]);
  expect(threadsAmong([hit(THREAD, 'Worth it?', 'I bought\n$CAT  today')], CAT)).toEqual([
    { site: 'Reddit', url: THREAD, text: 'Worth it? — I bought $CAT today' },
  ]);
});

test('a search uses the name that the crowd does', () => {
  const coin = instrumentOf('BTC-USD', { name: 'Bitcoin', type: 'CRYPTO' });
  expect(threadQuery(coin)).toBe('Bitcoin $BTC investor discussion');
  expect(threadQuery(CAT)).toBe('Caterpillar Inc. $CAT stock investor discussion');
  expect(threadsAmong([hit(THREAD, '$BTC.X looks strong')], coin)).toHaveLength(1);
});

test('no address leads anywhere but the two sites', () => {
  const part = fc.constantFrom('reddit.com', 'stocktwits.com', 'x', '.', '@', '\\', '/', '#', ':');
  fc.assert(
    fc.property(fc.array(part, { maxLength: 5 }), (parts) => {
      const found = threadsAmong([hit(`https://${parts.join('')}/comments/abc1`)], CAT);
      for (const { url } of found) expect(new URL(url).host).toMatch(/(^|\.)reddit\.com$/);
    }),
    { seed: 7, numRuns: 2000 },
  );
});
