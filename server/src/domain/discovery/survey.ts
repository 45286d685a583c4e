import type { Instant } from '../time/instant.ts';
import type { PriceMeasures } from './price-measures.ts';
import type { LeftOut, Screened } from './ranking.ts';

/** A symbol on one of a source's lists. Amounts are in USD, and null is what the list does not say. */
export interface ListedSymbol {
  symbol: string;
  name: string;
  /** False where the list shows it to be no company on a US exchange. */
  mayBeUsCompany: boolean;
  marketValue: number | null;
  /** Rough figures, only for choosing whose prices to fetch. */
  glance: { price: number; dailyTradedValue: number | null; nearHigh: number | null } | null;
}

export interface Measured {
  company: Screened;
  measures: PriceMeasures;
}

/** One pass of the screen over a market. Every outlook is ranked from the same one. */
export interface Survey {
  /** In market time. */
  asOf: Instant;
  passed: Measured[];
  leftOut: LeftOut[];
  notices: string[];
  /** False when some request failed, so that it is worth trying again soon. */
  whole: boolean;
}
