import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Article } from '../../domain/news/article.ts';
import { entriesOf, vendorText } from '../../domain/news/vendor-text.ts';
import { VENDORS } from '../../domain/sources/vendors.ts';

const score = z
  .union([z.number(), z.string().min(1).transform(Number)])
  .pipe(z.number().min(-1).max(1));

// No zone is given. In a recording, a report of the day's closing high is timed 20:36, which is just
// after New York's close in UTC.
const timePublished = z
  .string()
  .transform((text) => DateTime.fromISO(text, { zone: 'utc' }).toMillis())
  .pipe(z.number());

const feed = entriesOf(
  z.object({
    title: vendorText.title,
    url: vendorText.url,
    time_published: z
      .string()
      .regex(/^\d{8}T\d{4,6}$/u)
      .pipe(timePublished),
    summary: vendorText.summary,
    source: vendorText.label,
    authors: z.array(vendorText.label).catch([]),
    topics: z.array(z.object({ topic: vendorText.label, relevance_score: score })).catch([]),
    ticker_sentiment: entriesOf(
      z.object({ ticker: z.string(), relevance_score: score, ticker_sentiment_score: score }),
    ).catch([]),
  }),
);

const noArticles = z.object({ Information: z.string().regex(/no articles found/iu) });

export const newsReply = z.union([z.object({ feed }), noArticles.transform(() => ({ feed: [] }))]);

/** Each with the ticker's own sentiment, which can be far from the article's overall score. */
export function articlesOf(reply: z.infer<typeof newsReply>, ticker: string): Article[] {
  return reply.feed.map((item) => {
    const own = item.ticker_sentiment.find((entry) => entry.ticker === ticker);
    return {
      title: item.title,
      publisher: item.source ?? null,
      url: item.url,
      publishedAt: item.time_published,
      dateOnly: false,
      text: null,
      summary: item.summary,
      author: item.authors[0],
      category: item.topics.toSorted((a, b) => b.relevance_score - a.relevance_score)[0]?.topic,
      tone: own && { score: own.ticker_sentiment_score, by: VENDORS.ALPHA_VANTAGE.name },
      relevance: own?.relevance_score,
    };
  });
}
