import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Article } from '../../domain/news/article.ts';
import { entriesOf, vendorText } from '../../domain/news/vendor-text.ts';

/** A time without its offset could be hours out, so it counts as none. */
const publishedAt = z.iso
  .datetime({ offset: true })
  .transform((text) => DateTime.fromISO(text).toMillis())
  .nullable()
  .catch(null);

const article = z
  .object({
    title: vendorText.title,
    description: vendorText.summary,
    url: vendorText.url,
    source: vendorText.label,
    author: vendorText.label,
    category: vendorText.label,
    language: vendorText.label,
    country: vendorText.label,
    published_at: publishedAt,
  })
  .transform(({ description, source, published_at, ...rest }): Article => ({
    ...rest,
    publisher: source ?? null,
    publishedAt: published_at,
    dateOnly: false,
    text: null,
    summary: description,
  }));

export const newsReply = z.object({ data: entriesOf(article) }).transform(({ data }) => data);

export const errorReply = z.object({ error: z.object({ code: z.string() }) });
