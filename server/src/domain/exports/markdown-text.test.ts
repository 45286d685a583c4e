import { expect, test } from 'vitest';
import { markdownText } from './markdown-text.ts';
import { markedText } from './marked-text.ts';

test.each([
  ['![a](b.png)', String.raw`!\[a\](b.png)`],
  ['<img src=x> &lt;', String.raw`\<img src=x\> \&lt;`],
  ['see https://example.test/a|b`c', 'see `https://example.test/a%7Cb%60c`'],
  ['www.example.test or a@example.test', '`www.example.test` or `a@example.test`'],
  ['one\n\n# two | three', String.raw`one \# two \| three`],
  ['    - item', String.raw`\- item`],
  ['1. first', String.raw`1\. first`],
  ['-5.20% (a fall)', '-5.20% (a fall)'],
])('%j stays text', (text, written) => {
  expect(markdownText(text)).toBe(written);
});

test('only the unsupported one of two equal figures is marked', () => {
  const figures = [
    { field: 'thesis', end: 14 },
    { field: 'summary', end: 5 },
  ];
  expect(markedText('Up 5%, down 5%.', 'thesis', figures)).toBe('Up 5%, down 5% (unsupported).');
});
