import { z } from 'zod';
import type { VendorAdapter } from '../vendor/vendor-adapter.ts';
import { finnhubCandles } from './candles.ts';
import { finnhub } from './finnhub-client.ts';
import { finnhubFundamentals } from './fundamentals.ts';
import { finnhubFeed } from './news.ts';
import { finnhubQuote } from './quote.ts';

export const adapter: VendorAdapter = {
  probe: (access) =>
    finnhub(access, {
      path: '/api/v1/quote',
      query: { symbol: 'AAPL' },
      reply: z.object({ c: z.number() }),
    }),
  quote: finnhubQuote,
  fundamentals: finnhubFundamentals,
  candles: finnhubCandles,
  feeds: [finnhubFeed],
};
