import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { headline } from '../../../test/support/made-up-market.ts';
import { withoutDuplicates } from './duplicates.ts';

const TITLE = 'Zorvex beats third-quarter estimates for revenue at its pump and valve unit';
const first = headline(TITLE, '2024-09-16T11:00Z');

it('keeps the time at which a story broke, and what only a later copy has', () => {
  const rest = { url: 'https://wire.example/1', text: 'The whole story.', publisher: 'Wire' };
  const copy = headline(`UPDATE 2-${TITLE.toUpperCase()} - Wire`, '2024-09-16T15:00Z', rest);
  const borrowedAt = { url: copy.publishedAt, text: copy.publishedAt };
  expect(withoutDuplicates([copy, first])).toEqual([{ ...first, ...rest, borrowedAt }]);
});

it('knows a retitled article by its address, whatever tracks the click', () => {
  const articles = [
    headline('One title', '2024-09-16T11:00Z', { url: 'https://www.wire.example/a?id=1' }),
    headline('Another', '2024-09-16T12:00Z', { url: 'http://wire.example/a/?id=1&utm_source=x' }),
    headline('A third', '2024-09-16T13:00Z', { url: 'https://wire.example/a?id=2' }),
  ];
  expect(withoutDuplicates(articles).map(({ title }) => title)).toEqual(['A third', 'One title']);
});

it('keeps a story that one word turns around, and the same title a week later', () => {
  const opposite = headline(TITLE.replace('beats', 'misses'), '2024-09-16T12:00Z');
  expect(withoutDuplicates([first, opposite, headline(TITLE, '2024-09-23T11:00Z')])).toHaveLength(
    3,
  );
});

it('gives the same list for any order of input', () => {
  const articles = [
    first,
    { ...first, publisher: 'Wire' },
    { ...first, publishedAt: null },
    headline('Zorvex opens a plant', '2024-09-16T11:00Z'),
  ];
  const expected = withoutDuplicates(articles);
  expect(expected).toHaveLength(2);
  fc.assert(
    fc.property(fc.shuffledSubarray(articles, { minLength: articles.length }), (shuffled) => {
      expect(withoutDuplicates(shuffled)).toEqual(expected);
    }),
    { seed: 7 },
  );
});

it("sees through a publisher's suffix under an aggregator's name, but not through a subtitle", () => {
  const titled = (title: string, publisher: string) =>
    headline(title, '2024-09-16T11:00Z', { publisher });
  const articles = [
    titled('Zorvex cuts jobs – The Daily Pump', 'Yahoo'),
    titled('Zorvex cuts jobs', 'dailypump.com'),
    titled('Zorvex cuts jobs - Unions Call Strike', 'Yahoo'),
  ];
  expect(withoutDuplicates(articles)).toHaveLength(2);
});
