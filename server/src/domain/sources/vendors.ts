import type { Quota } from './quota.ts';

export const NEEDS = [
  'PRICES',
  'QUOTES',
  'CRYPTO_CANDLES',
  'FUNDAMENTALS',
  'NEWS',
  'SOCIAL_POSTS',
  'FORECAST',
] as const;
export type Need = (typeof NEEDS)[number];

export interface Vendor {
  /** For people. Facts and cached answers carry it. */
  name: string;
  /** The origin of its API. */
  origin: string;
  /** Where a key is to be had; null when it needs none. */
  keyUrl: string | null;
  /** Of the free plan, shortest period first. Empty where none is published. */
  quotas: Quota[];
  /** What it supplies, each with its place in the order of asking. A tie goes to the earlier row. */
  serves: Partial<Record<Need, number>>;
  /** Beyond a loopback server: recorded replies, its documentation's examples, or nothing. */
  testedAgainst: 'RECORDINGS' | 'EXAMPLES' | 'FACT_SHEET';
}

/**
 * An id is also the prefix of the vendor's settings, as in `FINNHUB_API_KEY`, and names the file
 * with its requests, as in `adapters/finnhub/finnhub.ts`.
 */
const ROWS = {
  YAHOO: {
    name: 'Yahoo Finance',
    origin: 'https://query2.finance.yahoo.com',
    keyUrl: null,
    quotas: [],
    serves: { PRICES: 1, QUOTES: 1, CRYPTO_CANDLES: 2, FUNDAMENTALS: 2, NEWS: 1 },
    testedAgainst: 'RECORDINGS',
  },
  FINNHUB: {
    name: 'Finnhub',
    origin: 'https://finnhub.io',
    keyUrl: 'https://finnhub.io',
    quotas: [
      { limit: 30, period: 'SECOND' },
      { limit: 60, period: 'MINUTE' },
    ],
    serves: { QUOTES: 2, CRYPTO_CANDLES: 1, FUNDAMENTALS: 1, NEWS: 2 },
    testedAgainst: 'EXAMPLES',
  },
  ALPHA_VANTAGE: {
    name: 'Alpha Vantage',
    origin: 'https://www.alphavantage.co',
    keyUrl: 'https://www.alphavantage.co',
    quotas: [
      { limit: 1, period: 'SECOND' },
      { limit: 25, period: 'DAY' },
    ],
    serves: { QUOTES: 3, NEWS: 4 },
    testedAgainst: 'RECORDINGS',
  },
  NEWSDATA: {
    name: 'NewsData.io',
    origin: 'https://newsdata.io',
    keyUrl: 'https://newsdata.io',
    quotas: [
      { limit: 30, period: 'QUARTER_HOUR' },
      { limit: 200, period: 'DAY' },
    ],
    serves: { NEWS: 3 },
    testedAgainst: 'FACT_SHEET',
  },
  MEDIASTACK: {
    name: 'MediaStack',
    origin: 'https://api.mediastack.com',
    keyUrl: 'https://mediastack.com',
    quotas: [{ limit: 100, period: 'MONTH' }],
    serves: { NEWS: 5 },
    testedAgainst: 'FACT_SHEET',
  },
  OLOSTEP: {
    name: 'Olostep',
    origin: 'https://api.olostep.com',
    keyUrl: 'https://www.olostep.com',
    quotas: [],
    serves: { SOCIAL_POSTS: 1 },
    testedAgainst: 'EXAMPLES',
  },
  NIXTLA: {
    name: 'Nixtla TimeGPT',
    origin: 'https://api.nixtla.io',
    keyUrl: 'https://www.nixtla.io',
    quotas: [],
    serves: { FORECAST: 1 },
    testedAgainst: 'FACT_SHEET',
  },
  TSFM: {
    name: 'TSFM.ai',
    origin: 'https://api.tsfm.ai',
    keyUrl: 'https://tsfm.ai',
    quotas: [],
    serves: { FORECAST: 2 },
    testedAgainst: 'FACT_SHEET',
  },
} satisfies Record<string, Vendor>;

export type VendorId = keyof typeof ROWS;
export const VENDORS: Record<VendorId, Vendor> = ROWS;
export const VENDOR_IDS = Object.keys(ROWS).filter((id): id is VendorId => id in ROWS);

export const keySettingOf = (vendor: VendorId): string | null =>
  VENDORS[vendor].keyUrl === null ? null : `${vendor}_API_KEY`;

export const needsOf = (vendor: VendorId): Need[] =>
  NEEDS.filter((need) => need in VENDORS[vendor].serves);

/** Who is asked for a need, first to last. The answers for news are merged. */
export function vendorsFor(need: Need): VendorId[] {
  const placeOf = (vendor: VendorId) => VENDORS[vendor].serves[need] ?? 0;
  return VENDOR_IDS.filter((vendor) => need in VENDORS[vendor].serves).toSorted(
    (a, b) => placeOf(a) - placeOf(b),
  );
}
