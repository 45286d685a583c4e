import { MAX_NEWS_LIMIT, NEWS_CATEGORIES, SEARCH_SORTS } from '../../domain/news/queries.ts';
import { choiceOf, countOf, itemsOf, listInput } from '../inputs.ts';
import { figure, isoOrNull, listOf, ORIGIN, originOf, text, textOrNull } from '../outputs.ts';
import { defineTool, READS_MARKET } from '../tool.ts';
import { ARTICLE, emptyWindowNote, unappliedNote } from './article.ts';

const IF_GIVEN = 'As the source gives it; else null.';

export const searchMediastackNews = defineTool({
  name: 'search_mediastack_news',
  title: 'Search the news by keyword',
  description:
    'News that holds some keywords, from MediaStack or, without it, from another source. Lists may be arrays or separated by commas.',
  annotations: READS_MARKET,
  scope: 'READ',
  input: {
    keywords: listInput.describe('Words to look for. A leading minus excludes one.'),
    categories: listInput.optional().describe(`Of ${NEWS_CATEGORIES.join(', ')}.`),
    countries: listInput.default('us').describe('Two-letter codes, or "" for any.'),
    languages: listInput.default('en').describe('Two-letter codes, or "" for any.'),
    sort: choiceOf(SEARCH_SORTS).prefault('published_desc').describe('Which articles come first.'),
    limit: countOf(1, MAX_NEWS_LIMIT).prefault(10).describe('The most articles to give.'),
  },
  output: {
    keywords: text('As they were asked for.'),
    article_count: figure('How many are in `articles`.'),
    articles: listOf('In the order asked for.', {
      ...ARTICLE,
      author: textOrNull(IF_GIVEN),
      description: textOrNull(IF_GIVEN),
      category: textOrNull(IF_GIVEN),
      published_at: textOrNull('In ISO 8601; null where the source gives no time.'),
      country: textOrNull(IF_GIVEN),
      language: textOrNull(IF_GIVEN),
    }),
    ...ORIGIN,
  },
  async answer({ categories, countries, languages, sort, limit, ...input }, { desk }) {
    const keywords = [input.keywords].flat().join(' ');
    const found = await desk.news.search({
      keywords,
      categories: itemsOf(categories),
      countries: itemsOf(countries),
      languages: itemsOf(languages),
      sort,
      limit,
    });
    const { articles, unapplied, simulated, outOfReach } = found.value;
    return {
      keywords,
      article_count: articles.length,
      articles: articles.map((article) => ({
        title: article.title,
        source: article.publisher ?? article.source ?? found.source,
        url: article.url,
        author: article.author ?? null,
        description: article.summary ?? null,
        category: article.category ?? null,
        published_at: isoOrNull(article.publishedAt),
        country: article.country ?? null,
        language: article.language ?? null,
      })),
      ...originOf(found, {
        asOf: Math.min(desk.clock.now(), found.fetchedAt),
        simulated,
        notes: [
          outOfReach &&
            'The vendors search only the latest news, which is after market time, so they were not asked.',
          unappliedNote(found.source, unapplied),
          articles.length === 0 &&
            emptyWindowNote(
              found.source,
              outOfReach ? 'search_market_moving_news' : 'fewer keywords or filters',
            ),
        ],
      }),
    };
  },
});
