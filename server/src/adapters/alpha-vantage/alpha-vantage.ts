import { z } from 'zod';
import type { VendorAdapter } from '../vendor/vendor-adapter.ts';
import { alphaVantage } from './alpha-vantage-client.ts';
import { alphaVantageFeed } from './news.ts';
import { alphaVantageQuote } from './quote.ts';

export const adapter: VendorAdapter = {
  probe: (access) =>
    alphaVantage(access, {
      path: '/query',
      query: { function: 'GLOBAL_QUOTE', symbol: 'IBM' },
      reply: z.object({ 'Global Quote': z.object({}) }),
    }),
  quote: alphaVantageQuote,
  endOfDay: true,
  feeds: [alphaVantageFeed],
};
