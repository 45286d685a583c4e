import { expect, test } from 'vitest';
import { entitiesIn, figuresIn, openingOf } from './article-digest.ts';

const FIRST = 'Zorvex Inc. said on Tuesday that revenue rose 12.5% to $4.2 billion in 2024.';
const STORY = `${FIRST} Orders from Kelp Marine doubled. The chief, Mara Quill, thanked Kelp Marine.`;

test('the names come most frequent first, without days or the first word of a sentence', () => {
  expect(entitiesIn(STORY)).toEqual(['Kelp Marine', 'Zorvex Inc', 'Mara Quill']);
});

test('a headline in title case names only what is in capitals', () => {
  expect(entitiesIn('Chip Stocks Rally After TSMC Raises Outlook')).toEqual(['TSMC']);
});

test('an amount keeps its spelling and its sentence, and a year is no figure', () => {
  expect(figuresIn(STORY)).toEqual({ '12.5%': FIRST, '$4.2 billion': FIRST });
});

test('an opening is whole sentences, or one that is cut at a word, or null', () => {
  expect(openingOf(`${FIRST} ${'Long '.repeat(100)}story.`)).toBe(FIRST);
  expect(openingOf('word '.repeat(200))).toBe(`${'word '.repeat(79)}word…`);
  expect(openingOf(' \n')).toBeNull();
});
