import { z } from 'zod';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import { MAX_ARTICLES_FROM_SOURCE } from '../../domain/news/merge.ts';
import {
  MAX_NEWS_LIMIT,
  MAX_SENTIMENT_SYMBOLS,
  NEWS_TOPICS,
  SENTIMENT_SORTS,
} from '../../domain/news/queries.ts';
import { toneLabel } from '../../domain/news/sentiment-report.ts';
import { writtenTime } from '../../domain/time/written-time.ts';
import { choiceOf, countOf, itemsOf, listInput, shortText } from '../inputs.ts';
import {
  figure,
  figureOrNull,
  iso,
  listOf,
  ORIGIN,
  originOf,
  text,
  textOrNull,
  texts,
  tidy,
} from '../outputs.ts';
import { defineTool, READS_MARKET } from '../tool.ts';
import { ARTICLE, emptyWindowNote, unappliedNote } from './article.ts';

const LABELS = 'Bearish, Somewhat-Bearish, Neutral, Somewhat-Bullish or Bullish.';

export const getNewsSentiment = defineTool({
  name: 'get_news_sentiment',
  title: 'The tone of the news',
  description:
    "Articles about some tickers, each with its tone, and their average. Alpha Vantage scores them; without it, Candor's lexicon scores the other sources' headlines.",
  annotations: READS_MARKET,
  scope: 'READ',
  input: {
    tickers: listInput.describe(
      `One to ${MAX_SENTIMENT_SYMBOLS}, as a list or separated by commas.`,
    ),
    topics: listInput
      .optional()
      .describe(`Only Alpha Vantage can apply them: ${NEWS_TOPICS.join(', ')}.`),
    time_from: z
      .union([shortText, z.number()])
      .optional()
      .describe('Such as 20230525T1330 or 2023-05-25, in UTC. Default: a week before market time.'),
    sort: choiceOf(SENTIMENT_SORTS).prefault('LATEST').describe('Which articles come first.'),
    limit: countOf(1, MAX_NEWS_LIMIT).prefault(10).describe('The most articles to give.'),
  },
  output: {
    ticker: text('The tickers, separated by commas.'),
    sentiment_score_avg: figureOrNull('The mean score of `articles`; null when there are none.'),
    sentiment_label: textOrNull(`Of that mean: ${LABELS}`),
    article_count: figure('How many are in `articles`.'),
    articles: listOf('In the order asked for.', {
      ...ARTICLE,
      ticker: text('The ticker that it is scored for.'),
      time_published: text('In ISO 8601.'),
      sentiment_score: figure('From -1, bad for the price, to 1.'),
      sentiment_label: text(LABELS),
      summary: textOrNull("The source's own; null where it gives none."),
    }),
    scored_by: texts("Who scored them: Alpha Vantage, Candor's lexicon or both."),
    ...ORIGIN,
  },
  async answer({ tickers, topics, time_from, sort, limit }, { desk }) {
    const asked = itemsOf(tickers);
    if (asked.length === 0 || asked.length > MAX_SENTIMENT_SYMBOLS)
      throw new InvalidInputError(`Give one to ${MAX_SENTIMENT_SYMBOLS} tickers.`);
    const found = await desk.news.sentiment({
      symbols: asked,
      topics: itemsOf(topics),
      from: time_from ? writtenTime('time_from', time_from).at : undefined,
      sort,
      limit,
    });
    const { symbols, average, label, articles, scoredBy, unapplied, cut } = found.value;
    return {
      ticker: symbols.join(','),
      sentiment_score_avg: tidy(average),
      sentiment_label: label,
      article_count: articles.length,
      articles: articles.map((article) => ({
        title: article.title,
        source: article.publisher ?? article.source ?? found.source,
        url: article.url,
        ticker: article.symbol,
        time_published: iso(article.publishedAt),
        sentiment_score: tidy(article.tone.score),
        sentiment_label: toneLabel(article.tone.score),
        summary: article.summary ?? null,
      })),
      scored_by: scoredBy,
      ...originOf(found, {
        asOf: Math.min(desk.clock.now(), found.fetchedAt),
        simulated: symbols.some(isSimulated),
        notes: [
          unappliedNote(found.source, unapplied),
          cut &&
            `The period has more articles than Candor reads, so these are from the first ${MAX_ARTICLES_FROM_SOURCE} in the order ${sort}.`,
          articles.length === 0 && emptyWindowNote(found.source, 'an earlier time_from'),
        ],
      }),
    };
  },
});
