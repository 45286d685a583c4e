import type { NewsVendors } from '../../ports/news-vendors.ts';
import type { News } from '../../ports/news.ts';
import { listArticles, readArticle, type FilingNeeds } from './filed-articles.ts';
import { readSentiment } from './read-sentiment.ts';
import { searchNews, type SearchNeeds } from './search-news.ts';

export function createNews(needs: FilingNeeds & SearchNeeds, vendors: NewsVendors): News {
  return {
    articles: listArticles(needs),
    article: readArticle(needs, vendors.fullText),
    sentiment: readSentiment(needs, vendors.sentiment),
    search: searchNews(needs, vendors.searches),
  };
}
