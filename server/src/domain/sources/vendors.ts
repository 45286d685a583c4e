import type { Quota } from './quota.ts';

/** Each is also the prefix of its settings, as in `FINNHUB_API_KEY`. */
export const VENDOR_IDS = [
  'YAHOO',
  'FINNHUB',
  'ALPHA_VANTAGE',
  'NEWSDATA',
  'MEDIASTACK',
  'OLOSTEP',
  'NIXTLA',
  'TSFM',
] as const;
export type VendorId = (typeof VENDOR_IDS)[number];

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
  serves: Need[];
  /** Beyond a loopback server: recorded replies, its documentation's examples, or nothing. */
  testedAgainst: 'RECORDINGS' | 'EXAMPLES' | 'FACT_SHEET';
}

export const VENDORS: Record<VendorId, Vendor> = {
  YAHOO: {
    name: 'Yahoo Finance',
    origin: 'https://query2.finance.yahoo.com',
    keyUrl: null,
    quotas: [],
    serves: ['PRICES', 'QUOTES', 'CRYPTO_CANDLES', 'FUNDAMENTALS', 'NEWS'],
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
    serves: ['QUOTES', 'CRYPTO_CANDLES', 'FUNDAMENTALS', 'NEWS'],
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
    serves: ['QUOTES', 'NEWS'],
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
    serves: ['NEWS'],
    testedAgainst: 'FACT_SHEET',
  },
  MEDIASTACK: {
    name: 'MediaStack',
    origin: 'https://api.mediastack.com',
    keyUrl: 'https://mediastack.com',
    quotas: [{ limit: 100, period: 'MONTH' }],
    serves: ['NEWS'],
    testedAgainst: 'FACT_SHEET',
  },
  OLOSTEP: {
    name: 'Olostep',
    origin: 'https://api.olostep.com',
    keyUrl: 'https://www.olostep.com',
    quotas: [],
    serves: ['SOCIAL_POSTS'],
    testedAgainst: 'EXAMPLES',
  },
  NIXTLA: {
    name: 'Nixtla TimeGPT',
    origin: 'https://api.nixtla.io',
    keyUrl: 'https://www.nixtla.io',
    quotas: [],
    serves: ['FORECAST'],
    testedAgainst: 'FACT_SHEET',
  },
  TSFM: {
    name: 'TSFM.ai',
    origin: 'https://api.tsfm.ai',
    keyUrl: 'https://tsfm.ai',
    quotas: [],
    serves: ['FORECAST'],
    testedAgainst: 'FACT_SHEET',
  },
};

export const keySettingOf = (vendor: VendorId): string | null =>
  VENDORS[vendor].keyUrl === null ? null : `${vendor}_API_KEY`;

/** Who is asked for each need, first to last. The answers for news are merged. */
export const ORDER: Record<Need, VendorId[]> = {
  PRICES: ['YAHOO'],
  QUOTES: ['YAHOO', 'FINNHUB', 'ALPHA_VANTAGE'],
  CRYPTO_CANDLES: ['FINNHUB', 'YAHOO'],
  FUNDAMENTALS: ['FINNHUB', 'YAHOO'],
  NEWS: ['YAHOO', 'FINNHUB', 'NEWSDATA', 'ALPHA_VANTAGE', 'MEDIASTACK'],
  SOCIAL_POSTS: ['OLOSTEP'],
  FORECAST: ['NIXTLA', 'TSFM'],
};
