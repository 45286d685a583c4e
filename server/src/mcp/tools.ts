import { queryUserPatterns } from './coaching/query-user-patterns.ts';
import { getCryptoCandles } from './market/get-crypto-candles.ts';
import { getPriceData } from './market/get-price-data.ts';
import { getAlphaStockQuote, getFinnhubQuote } from './market/quotes.ts';
import { verifyCorrelation } from './moves/verify-correlation.ts';
import { fetchArticleDeepDive } from './news/fetch-article-deep-dive.ts';
import { getNewsSentiment } from './news/get-news-sentiment.ts';
import { searchMarketMovingNews } from './news/search-market-moving-news.ts';
import { searchMediastackNews } from './news/search-mediastack-news.ts';
import { analyzeStocks, explainMove, getRun } from './runs/run-tools.ts';
import type { Tool } from './tool.ts';

export const TOOLS: readonly Tool[] = [
  getPriceData,
  searchMarketMovingNews,
  fetchArticleDeepDive,
  queryUserPatterns,
  verifyCorrelation,
  getNewsSentiment,
  getAlphaStockQuote,
  getFinnhubQuote,
  getCryptoCandles,
  searchMediastackNews,
  explainMove,
  analyzeStocks,
  getRun,
];
