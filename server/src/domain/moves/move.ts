import type { Instrument } from '../market/instrument.ts';
import type { Article } from '../news/article.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

export const DETECTORS = ['ABNORMAL_RETURN', 'PRICE_Z_SCORE'] as const;
export type Detector = (typeof DETECTORS)[number];

/** One day's figures. Null is too little history, or no benchmark. */
export interface MoveStatistics {
  date: Day;
  /** The simple return on closes adjusted for splits and dividends. */
  change: number;
  /** Where trading days are missing before this one, the day whose close `change` starts from. */
  gapSince: Day | null;
  /** As it traded on that day. */
  close: number;
  /** Null where it does not give `change`: across a split, a dividend or missing days. */
  previousClose?: number | null;
  benchmarkSymbol: string | null;
  benchmarkChange: number | null;
  beta: number | null;
  abnormalReturn: number | null;
  abnormalScore: number | null;
  /** The change over the deviation of the instrument's own earlier changes, where there is no fit. */
  volatilityScore?: number | null;
  /** The day's volume over the median of the 60 days before. */
  volumeRatio: number | null;
  priceZScore: number | null;
  detector: Detector;
  isAnomaly: boolean;
  /** The session was still open. */
  unfinished: boolean;
}

/** What `anomaly_detection` finds. */
export interface MeasuredMove {
  instrument: Instrument;
  statistics: MoveStatistics;
  /** One or two sentences, written by code, on why the day is or is not unusual. */
  summary: string;
  source: string;
  fetchedAt: Instant;
  /** The source failed, and the prices are the last that it gave. */
  stale: boolean;
}

export const MOVE_CAUSES = ['COMPANY_NEWS', 'MARKET', 'UNEXPLAINED'] as const;
export type MoveCause = (typeof MOVE_CAUSES)[number];

export const EVIDENCE_STRENGTHS = ['STRONG', 'MODERATE', 'WEAK'] as const;
export type EvidenceStrength = (typeof EVIDENCE_STRENGTHS)[number];

export interface Evidence {
  article: Article;
  score: number;
  temporalScore: number;
  relevanceScore: number;
  magnitudeScore: number;
}

/** What `news_correlation` finds. */
export interface MoveAttribution {
  cause: MoveCause;
  /** Two or three sentences. Null only when the model failed to write them. */
  explanation: string | null;
  /** Of the best article; null when there is none. */
  strength: EvidenceStrength | null;
  /** False when no source had any headline for those days. */
  newsCovered: boolean;
  /** Null when the news source failed; the explanation then says so. */
  newsSource: string | null;
  /** The earnings report that falls on the day or the trading day before, if any. */
  earningsDate: Day | null;
  /** Best first. */
  evidence: Evidence[];
}
