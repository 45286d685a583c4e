import { expect, test } from 'vitest';
import { webAddress } from './card.ts';
import { issueHtml } from './issue-html.ts';
import { issueMarkdown } from './issue-markdown.ts';
import type { Issue } from './issue.ts';

const TEXT = '<script>alert(1)</script> [here](javascript:alert(1)) "quoted"';

/** With the same text wherever someone else's can stand. */
function issueWith(url: string): Issue {
  const shares = { sharesBefore: '-1', sharesAfter: '-1', traded: false };
  return {
    title: 'An issue',
    leftOut: 2,
    cards: [
      {
        section: 'HOLDINGS',
        strength: 'STRONG',
        headline: { text: TEXT, publisher: TEXT, url },
        summary: TEXT,
        closes: [10, 10, 20],
        movers: [],
        coaching: [TEXT],
        takes: [{ voice: TEXT, platform: 'X', content: `${TEXT}\n\n# [Parody]` }],
        positions: [
          {
            symbol: 'ZETA',
            account: TEXT,
            ...shares,
            change: 1,
            effect: { amount: '-10', currency: 'USD' },
          },
        ],
        move: {
          instrument: {
            symbol: 'ZETA',
            name: TEXT,
            aliases: [],
            type: 'EQUITY',
            currency: 'USD',
            timeZone: 'UTC',
            sector: null,
          },
          statistics: {
            date: '2024-02-22',
            change: 1,
            gapSince: null,
            close: 20,
            benchmarkSymbol: null,
            benchmarkChange: null,
            beta: null,
            abnormalReturn: null,
            abnormalScore: null,
            volumeRatio: null,
            priceZScore: 3.456,
            detector: 'ABNORMAL_RETURN',
            isAnomaly: true,
            unfinished: false,
          },
          summary: '',
          source: 'Test',
          fetchedAt: 0,
          stale: false,
        },
      },
    ],
  };
}

test("in HTML, others' text stays text and a script's address is no link", () => {
  const html = issueHtml(issueWith('javascript:alert(1)'));
  expect(html.match(/&lt;script&gt;/g)).toHaveLength(8);
  expect(html).not.toMatch(/<script|<a |src=|url\(/);
  expect(html).toMatch(/<svg.*z-score 3\.46.*1 share short: -10\.00 USD.*leaves out the last 2/s);
});

test('and so in Markdown', () => {
  const markdown = issueMarkdown(issueWith('javascript:alert(1)'));
  expect(markdown.match(/\\<script\\>/g)).toHaveLength(8);
  expect(markdown).not.toMatch(/(?<!\\)[<[\]]/);
  expect(markdown).toContain('▁▁█');
  expect(markdown).toContain(String.raw`> \# \[Parody\]`);
});

test("an article's address cannot end its own link", () => {
  const issue = issueWith('https://news.example/a b)"><i>?x=1&y=(2)');
  const address = 'https://news.example/a%20b%29%22%3E%3Ci%3E?x=1&y=%282%29';
  expect(issueMarkdown(issue)).toContain(`](${address})`);
  expect(issueHtml(issue)).toContain(`href="${address.replace('&', '&amp;')}"`);
});

test.each([' javascript:alert(1)', 'data:text/html,x', '//news.example', 'https://'])(
  '%j is no web address',
  (url) => expect(webAddress(url)).toBeNull(),
);
