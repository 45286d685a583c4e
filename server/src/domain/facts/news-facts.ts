import type { Instrument } from '../market/instrument.ts';
import type { Sourced } from '../market/sourced.ts';
import type { Article, TimeWindow } from '../news/article.ts';
import { isAboutCompany } from '../news/company-mention.ts';
import { withoutDuplicates } from '../news/duplicates.ts';
import { relevanceOf } from '../news/relevance.ts';
import { storedText } from '../text/outside-text.ts';
import { addDays, dayOf } from '../time/day.ts';
import { DAY_MS, type Instant } from '../time/instant.ts';
import { factWriter, noData, type Findings } from './fact-writer.ts';

/** Older news is in the price, and a week spans any weekend or holiday. */
export const LOOKBACK_DAYS = 7;

/** Enough for a week's separate stories, and few enough for a small context. */
const MAX_HEADLINES = 8;
export const MAX_HEADLINE_CHARACTERS = 240;

/** Stands for the source where none was asked. */
export const NEWS_OFF = 'News was off for this backtest.';

export function lookbackWindow(asOf: Instant): TimeWindow {
  return { from: asOf - LOOKBACK_DAYS * DAY_MS, to: asOf };
}

/**
 * The most relevant headlines, newest first. How many there were is left out on purpose: it tells
 * of the source's coverage, and in an archive sampled around large moves it tells of the future.
 */
export function newsFindings(
  instrument: Instrument,
  { value: articles, source, fallback, failures = [] }: Sourced<Article[]>,
  asOf: Instant,
): Findings {
  if (source === NEWS_OFF) return noData('NEWS', NEWS_OFF);
  if (articles.length === 0) {
    const reason = `No news coverage: no headline for ${instrument.symbol} in the last ${LOOKBACK_DAYS} days from ${source}.`;
    return noData('NEWS', [reason, ...failures].join(' '));
  }
  const about = articles.filter((article) => isAboutCompany(article.title, instrument));
  const chosen = withoutDuplicates(about)
    .flatMap(({ publishedAt, ...article }) =>
      publishedAt === null || publishedAt > asOf
        ? []
        : [{ ...article, publishedAt, relevance: relevanceOf(article.title, instrument) }],
    )
    .toSorted((a, b) => b.relevance - a.relevance || b.publishedAt - a.publishedAt)
    .slice(0, MAX_HEADLINES)
    .toSorted((a, b) => b.publishedAt - a.publishedAt);
  if (chosen.length === 0) {
    const reason = `No headline from ${source} in the last ${LOOKBACK_DAYS} days is about ${instrument.symbol}.`;
    return noData('NEWS', [reason, ...failures].join(' '));
  }
  const facts = chosen.map(({ title, url, publishedAt, dateOnly, source: own }, index) => {
    const write = factWriter('NEWS', { source: own ?? source, asOf: publishedAt, stale: fallback });
    // A headline with only a date is timed at the start of the day after it.
    const day = addDays(dayOf(publishedAt, instrument.timeZone), dateOnly ? -1 : 0);
    const words = storedText(title, MAX_HEADLINE_CHARACTERS);
    return write.text(`headline${index + 1}`, `Headline of ${day}`, words, url);
  });
  return { facts, gap: null };
}
