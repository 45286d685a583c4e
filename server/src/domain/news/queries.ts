import { z } from 'zod';
import { InvalidInputError } from '../failures/refusals.ts';
import { oneLine } from '../text/outside-text.ts';

/** Alpha Vantage's. */
export const NEWS_TOPICS = [
  'blockchain',
  'earnings',
  'ipo',
  'mergers_and_acquisitions',
  'financial_markets',
  'economy_fiscal',
  'economy_monetary',
  'economy_macro',
  'energy_transportation',
  'finance',
  'life_sciences',
  'manufacturing',
  'real_estate',
  'retail_wholesale',
  'technology',
] as const;
export const SENTIMENT_SORTS = ['LATEST', 'EARLIEST', 'RELEVANCE'] as const;

/** MediaStack's. */
export const NEWS_CATEGORIES = [
  'general',
  'business',
  'entertainment',
  'health',
  'science',
  'sports',
  'technology',
] as const;
export const SEARCH_SORTS = ['published_desc', 'published_asc', 'popularity'] as const;

/** Each costs one of Alpha Vantage's 25 requests a day. */
export const MAX_SENTIMENT_SYMBOLS = 5;
/** One page at MediaStack. */
export const MAX_NEWS_LIMIT = 100;
export const MAX_KEYWORDS_LENGTH = 100;
/** As many as NewsData.io takes. */
const MAX_FILTER_VALUES = 5;

const TOO_MANY = `expected at most ${MAX_FILTER_VALUES}`;
const isNot = (expected: string) => ({
  error: ({ input }: { input?: unknown }) => `${JSON.stringify(input)} is not ${expected}`,
});

const limit = z.int().min(1).max(MAX_NEWS_LIMIT).default(10);

const sentimentQuery = z.object({
  symbols: z.array(z.string()).min(1).max(MAX_SENTIMENT_SYMBOLS),
  /** An article must have all of them. */
  topics: z
    .array(
      z
        .string()
        .toLowerCase()
        .pipe(z.enum(NEWS_TOPICS, isNot(`one of ${NEWS_TOPICS.join(', ')}`))),
    )
    .max(MAX_FILTER_VALUES, TOO_MANY)
    .default([]),
  /** A week ago, unless given. */
  from: z.number().min(0).optional(),
  sort: z.enum(SENTIMENT_SORTS).default('LATEST'),
  limit,
});

/** A leading minus excludes, here and before a keyword. */
const filterOf = (values: string, expected: string) =>
  z
    .array(
      z
        .string()
        .trim()
        .toLowerCase()
        .regex(new RegExp(`^-?(?:${values})$`), isNot(expected)),
    )
    .max(MAX_FILTER_VALUES, TOO_MANY)
    .default([]);

const keywordQuery = z.object({
  keywords: z
    .string()
    .max(MAX_KEYWORDS_LENGTH)
    .overwrite(oneLine)
    .refine((text) => keywordsIn(text).wanted.length > 0, 'expected a word to look for'),
  categories: filterOf(NEWS_CATEGORIES.join('|'), `one of ${NEWS_CATEGORIES.join(', ')}`),
  countries: filterOf('[a-z]{2}', 'a two-letter code, such as us'),
  languages: filterOf('[a-z]{2}', 'a two-letter code, such as en'),
  sort: z.enum(SEARCH_SORTS).default('published_desc'),
  limit,
});

export type SentimentQuery = z.input<typeof sentimentQuery>;
export type SentimentSort = (typeof SENTIMENT_SORTS)[number];
export type KeywordQuery = z.input<typeof keywordQuery>;
export type KeywordSearch = z.output<typeof keywordQuery>;
export type SearchFilter = 'categories' | 'countries' | 'languages' | 'sort';

function checked<Query>(schema: z.ZodType<Query>, query: unknown): Query {
  const { data, error } = schema.safeParse(query);
  if (!error) return data;
  const [issue] = error.issues;
  throw new InvalidInputError(`Check ${String(issue?.path[0])}: ${issue?.message}.`);
}

export const checkedSentimentQuery = (query: SentimentQuery) => checked(sentimentQuery, query);
export const checkedKeywordQuery = (query: KeywordQuery) => checked(keywordQuery, query);

/** Lower case, without punctuation. */
export function searchWords(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function keywordsIn(text: string): { wanted: string[]; unwanted: string[] } {
  const terms = text.split(/[\s,]+/u);
  return {
    wanted: terms.filter((term) => !term.startsWith('-')).flatMap(searchWords),
    unwanted: terms.filter((term) => term.startsWith('-')).flatMap(searchWords),
  };
}
