import type { Execution } from './trade.ts';

/** A record's trades of one ISIN, in one currency and under one symbol or none. */
export interface IsinListing {
  isin: string;
  currency: string;
  symbol: string | null;
  name: string | null;
  tradeCount: number;
}

/**
 * The symbol for a new trade that has only an ISIN: the latest of its `listings`, which are oldest
 * first. There is none while a stored trade lacks it, or that trade would not be known as a duplicate.
 */
export function symbolFinder(listings: readonly IsinListing[]) {
  const symbols = new Map<string, string | null>();
  for (const { isin, currency, symbol } of listings) {
    const key = `${isin} ${currency}`;
    if (symbols.get(key) !== null) symbols.set(key, symbol);
  }
  return ({ isin, price }: Pick<Execution, 'isin' | 'price'>): string | null =>
    symbols.get(`${isin} ${price.currency}`) ?? null;
}
