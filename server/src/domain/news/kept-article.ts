import { z } from 'zod';
import { TELLING_PARTS, type Article, type FiledArticle } from './article.ts';

const text = z.string().nullable();
const extra = z.string().optional();
const tone = z.object({ score: z.number(), by: z.string() });

/** An article as caches hold it. Whatever is added must be optional, for the values already there. */
export const keptArticle = z.object({
  title: z.string(),
  publisher: text,
  url: text,
  publishedAt: z.number().nullable(),
  dateOnly: z.boolean(),
  text,
  source: extra,
  summary: extra,
  category: extra,
  author: extra,
  country: extra,
  language: extra,
  tone: tone.optional(),
  relevance: z.number().optional(),
  newsDataId: extra,
  borrowedAt: z.partialRecord(z.enum(TELLING_PARTS), z.number()).optional(),
}) satisfies z.ZodType<Article>;

export const keptFiledArticle = keptArticle.extend({
  id: z.string(),
  symbol: z.string(),
  source: z.string(),
  publishedAt: z.number(),
  tone,
}) satisfies z.ZodType<FiledArticle>;
