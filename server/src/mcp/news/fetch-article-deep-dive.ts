import { z } from 'zod';
import { isSimulated } from '../../domain/market/instrument.ts';
import { entitiesIn, figuresIn } from '../../domain/news/article-digest.ts';
import { shortText } from '../inputs.ts';
import { iso, ORIGIN, originOf, text, textOrNull, texts } from '../outputs.ts';
import { defineTool, READS_MARKET } from '../tool.ts';
import { ARTICLE } from './article.ts';

export const fetchArticleDeepDive = defineTool({
  name: 'fetch_article_deep_dive',
  title: 'One article in full',
  description:
    'The full text of one article, where a source has it, with the names and figures that it states. They are picked out of its own words, with no model.',
  annotations: READS_MARKET,
  scope: 'READ',
  input: { article_id: shortText.describe('From search_market_moving_news.') },
  output: {
    article_id: text('As it was asked for.'),
    ticker: text('What it was found under.'),
    ...ORIGIN,
    ...ARTICLE,
    provider: text('Who supplied it.'),
    published_at: text('In ISO 8601.'),
    full_content: textOrNull('Null where no source has the text.'),
    summary: textOrNull("The source's own; null where it gives none."),
    key_entities: texts('The names in its title and text, the most frequent first.'),
    key_figures: z
      .record(z.string(), z.string())
      .describe('Each amount or percentage as it is written, with the sentence that states it.'),
  },
  async answer({ article_id }, { desk }) {
    const found = await desk.news.article(article_id.trim());
    const article = found.value;
    const words = `${article.title}\n${article.text ?? article.summary ?? ''}`;
    return {
      article_id: article.id,
      ticker: article.symbol,
      ...originOf(found, {
        asOf: article.publishedAt,
        simulated: isSimulated(article.symbol),
        notes: [
          article.text === null &&
            'No source has its full text, so the names and figures are only those of its title and summary.',
        ],
      }),
      title: article.title,
      source: article.publisher ?? article.source,
      url: article.url,
      provider: found.source,
      published_at: iso(article.publishedAt),
      full_content: article.text,
      summary: article.summary ?? null,
      key_entities: entitiesIn(words),
      key_figures: figuresIn(words),
    };
  },
});
