import { calcPrice } from '@pydantic/genai-prices';
import { Decimal } from 'decimal.js';
import type { PriceList } from '../../ports/price-list.ts';

/** The table is bundled, and never fetched. Its test fails when the pinned version moves without this. */
export const PRICE_TABLE = 'genai-prices 0.1.13, October 2026';

/** By the address's vendor: a familiar model name at an unknown address may cost anything. */
export const publishedPrices: PriceList = {
  priceOf({ baseUrl, model }) {
    const totalOf = (usage: Record<string, number>) =>
      calcPrice(usage, model, { providerApiUrl: baseUrl })?.total_price;
    // A listed model with no rates comes out as free, which only a ":free" one really is.
    if (
      !totalOf({ input_tokens: 1, output_tokens: 1 }) &&
      !(model.endsWith(':free') && totalOf({}) === 0)
    )
      return null;
    return {
      basis: PRICE_TABLE,
      costOf({ input, output, cachedInput = 0 }) {
        const total = totalOf({
          input_tokens: input,
          output_tokens: output,
          cache_read_tokens: cachedInput,
        });
        return new Decimal(total ?? 0).toDecimalPlaces(12).toFixed();
      },
    };
  },
};
