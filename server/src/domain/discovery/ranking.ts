import type { Outlook } from '../decisions/depths.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

export type DiscoveryMarket = 'REAL' | 'DEMO';

export const FILTERS = [
  'US_COMPANY',
  'MARKET_VALUE',
  'LIQUIDITY',
  'REVENUE',
  'REVENUE_GROWTH',
] as const;
export type Filter = (typeof FILTERS)[number];

export const LEFT_OUT_REASONS = [...FILTERS, 'PRICE_HISTORY', 'SHORTLIST', 'UNAVAILABLE'] as const;
export type LeftOutReason = (typeof LEFT_OUT_REASONS)[number];

export interface LeftOut {
  symbol: string;
  name: string;
  reason: LeftOutReason;
  /** A sentence with the figure that decided. */
  detail: string;
}

/** A company that no filter left out. Amounts are in USD, and null is unknown. */
export interface Screened {
  symbol: string;
  name: string;
  sector: string | null;
  marketValue: number | null;
  annualRevenue: number | null;
  revenueGrowth: number | null;
  dailyTradedValue: number | null;
  /** The filters that had no data to judge it by. */
  unchecked: Filter[];
  /** The last close, as it traded. */
  close: number;
  closedOn: Day;
}

export const SCORE_PARTS = ['MOMENTUM', 'SMOOTHNESS', 'NEAR_HIGH', 'SCALED_MOMENTUM'] as const;
export type ScorePartKind = (typeof SCORE_PARTS)[number];

export interface ScorePart {
  kind: ScorePartKind;
  value: number;
  points: number;
  maxPoints: number;
}

export interface Candidate extends Screened {
  /** From 1. */
  rank: number;
  /** The sum of the parts' points, from 0 to 100. */
  score: number;
  parts: ScorePart[];
  threeMonthReturn: number;
  sixMonthReturn: number;
  volatility: number;
}

export interface Ranking {
  market: DiscoveryMarket;
  outlook: Outlook;
  source: string;
  /** The market time of the screen. */
  asOf: Instant;
  /** The source failed, and this is the last ranking, of any age. */
  fallback: boolean;
  /** Best first. Empty only when every company failed a filter. */
  candidates: Candidate[];
  leftOut: LeftOut[];
  /** Each filter that had no data for some candidates, with those. */
  unchecked: { filter: Filter; symbols: string[] }[];
  /** Sentences on what limits this ranking. */
  notices: string[];
}
