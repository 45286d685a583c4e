import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Article } from '../../domain/news/article.ts';
import { entriesOf, vendorText } from '../../domain/news/vendor-text.ts';

const first = z
  .array(vendorText.label)
  .transform((labels) => labels[0])
  .catch(undefined);

/** `pubDate` has no offset of its own. */
function instantIn(text: string | null, zone: string): number | null {
  if (text === null || !/\d:\d/u.test(text)) return null;
  const time = DateTime.fromSQL(text, { zone });
  return time.isValid ? time.toMillis() : null;
}

const article = z
  .object({
    article_id: z.string().max(64),
    title: vendorText.title,
    link: vendorText.url,
    description: vendorText.summary,
    ai_summary: vendorText.summary,
    content: vendorText.body,
    pubDate: z.string().nullable().catch(null),
    pubDateTZ: z.string().catch('UTC'),
    source_name: vendorText.label,
    source_id: vendorText.label,
    language: vendorText.label,
    creator: first,
    country: first,
    category: first,
  })
  .transform((item): Article => ({
    title: item.title,
    publisher: item.source_name ?? item.source_id ?? null,
    url: item.link,
    publishedAt: instantIn(item.pubDate, item.pubDateTZ),
    dateOnly: false,
    text: item.content,
    summary: item.ai_summary ?? item.description,
    author: item.creator,
    category: item.category,
    country: item.country,
    language: item.language,
    newsDataId: item.article_id,
  }));

export const newsReply = z
  .object({ status: z.literal('success'), results: entriesOf(article) })
  .transform(({ results }) => results);

export const errorReply = z.object({
  status: z.literal('error'),
  results: z.object({ code: z.string().catch('') }),
});
