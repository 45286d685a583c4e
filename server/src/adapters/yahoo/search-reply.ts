import { z } from 'zod';
import type { Instrument, InstrumentMatch } from '../../domain/market/instrument.ts';
import { symbolIn } from '../../domain/market/symbols.ts';
import type { Article } from '../../domain/news/article.ts';
import { matchingKeywords } from '../../domain/news/keyword-match.ts';
import { vendorText } from '../../domain/news/vendor-text.ts';
import { webUrl } from '../../domain/text/outside-text.ts';
import { instant, label, listOf, TYPES } from './reply-fields.ts';

export const listingsReply = z.object({
  quotes: listOf(
    z.object({
      symbol: z.string(),
      quoteType: z.string(),
      longname: label,
      shortname: label,
      exchDisp: label,
      sector: label,
    }),
  ),
});

export function matchesOf({ quotes }: z.infer<typeof listingsReply>): InstrumentMatch[] {
  return quotes.flatMap(({ symbol, quoteType, longname, shortname, exchDisp }) => {
    const type = TYPES.get(quoteType);
    if (!type || symbolIn(symbol) !== symbol) return [];
    return [{ symbol, name: longname ?? shortname ?? symbol, type, exchange: exchDisp }];
  });
}

export const newsReply = z.object({
  news: listOf(
    z.object({
      title: vendorText.title,
      publisher: label,
      link: label,
      providerPublishTime: instant.nullable().catch(null),
      relatedTickers: z.array(z.string()).catch([]),
    }),
  ),
});

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * With nothing on a symbol, Yahoo answers with its general feed, which would pass for coverage.
 * So a story must be tagged with the symbol, or hold the first word of the name.
 */
export function articlesOf({ news }: z.infer<typeof newsReply>, instrument: Instrument): Article[] {
  const nameWord = wordsOf(instrument.name).find((word) => word !== 'the');
  return news
    .filter(
      ({ title, relatedTickers }) =>
        relatedTickers.includes(instrument.symbol) ||
        wordsOf(title).some((word) => word === nameWord),
    )
    .map(articleOf);
}

/** For the same reason, a story must hold the keywords, in its title or its tags. */
export function articlesWith({ news }: z.infer<typeof newsReply>, keywords: string): Article[] {
  return news.flatMap((story) =>
    matchingKeywords([articleOf(story)], keywords, { symbol: story.relatedTickers.join(' ') }),
  );
}

function articleOf(story: z.infer<typeof newsReply>['news'][number]): Article {
  return {
    title: story.title,
    publisher: story.publisher,
    url: webUrl(story.link),
    publishedAt: story.providerPublishTime,
    dateOnly: false,
    text: null,
  };
}
