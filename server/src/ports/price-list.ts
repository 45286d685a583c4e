import type { Price } from '../domain/cost/pricing.ts';

export interface PriceList {
  /** Null when it has no price for that model at that address. */
  priceOf(endpoint: { baseUrl: string; model: string }): Price | null;
}
