import { isSimulated } from '../../domain/market/instrument.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import { openingOf } from '../../domain/news/article-digest.ts';
import { startOf, timeframeOf } from '../../domain/time/timeframe.ts';
import { shortText, tickerInput } from '../inputs.ts';
import { figure, iso, listOf, ORIGIN, originOf, text, textOrNull, tidy } from '../outputs.ts';
import { defineTool, READS_MARKET } from '../tool.ts';
import { ARTICLE, emptyWindowNote, sentimentOf, SENTIMENT } from './article.ts';

export const searchMarketMovingNews = defineTool({
  name: 'search_market_moving_news',
  title: 'News about a ticker',
  description:
    'Recent news about one ticker, merged from every source, with each story once. Pass an article_id to fetch_article_deep_dive, or an article to verify_correlation.',
  annotations: READS_MARKET,
  scope: 'READ',
  input: {
    ticker: tickerInput,
    timeframe: shortText
      .default('7d')
      .describe('How far back from market time, by the calendar, such as 24h, 7d, 2wk or 1mo.'),
  },
  output: {
    ticker: text('As its source spells it.'),
    timeframe: text('As it was asked for.'),
    article_count: figure('How many are in `articles`.'),
    articles: listOf('Newest first; at most 100.', {
      article_id: text('For fetch_article_deep_dive.'),
      ...ARTICLE,
      published_at: text('In ISO 8601. One with only a date counts from the end of that day.'),
      sentiment: SENTIMENT,
      sentiment_score: figure(
        "From -1 to 1: the vendor's, or else a lexicon's reading of the title.",
      ),
      ai_summary: textOrNull(
        "The source's own summary, or else the article's first sentences. Candor writes none, so a bare headline has null.",
      ),
      category: textOrNull("The source's own; null where it gives none."),
    }),
    ...ORIGIN,
  },
  async answer({ ticker, timeframe }, { desk }) {
    const to = desk.clock.now();
    const from = startOf(timeframeOf(timeframe), to);
    const found = await desk.news.articles(ticker, { from, to });
    const symbol = found.value[0]?.symbol ?? normalizeSymbol(ticker);
    return {
      ticker: symbol,
      timeframe,
      article_count: found.value.length,
      articles: found.value.map((article) => ({
        article_id: article.id,
        title: article.title,
        source: article.publisher ?? article.source,
        url: article.url,
        published_at: iso(article.publishedAt),
        sentiment: sentimentOf(article.tone.score),
        sentiment_score: tidy(article.tone.score),
        ai_summary: article.summary ?? openingOf(article.text ?? ''),
        category: article.category ?? null,
      })),
      ...originOf(found, {
        asOf: Math.min(to, found.fetchedAt),
        simulated: isSimulated(symbol),
        notes: [
          found.cut === true && 'The timeframe has more articles, and these are the newest.',
          found.value.length === 0 && emptyWindowNote(found.source, 'a longer timeframe'),
        ],
      }),
    };
  },
});
