import type { Instrument } from '../market/instrument.ts';
import type { Money } from '../money/money.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

export const ACTIONS = ['BUY', 'HOLD', 'SELL'] as const;
export type Action = (typeof ACTIONS)[number];

/** The way that each bets the price will go. */
export const ACTION_SIGNS: Record<Action, number> = { BUY: 1, HOLD: 0, SELL: -1 };

/** What a change condition watches. OTHER is one that only a person can check. */
export const CONDITION_KINDS = ['PRICE', 'RSI14', 'MACD_HISTOGRAM', 'DATE', 'OTHER'] as const;
export type ConditionKind = (typeof CONDITION_KINDS)[number];

export const COMPARISONS = ['ABOVE', 'BELOW'] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** Something that would change the manager's mind. */
export interface ChangeCondition {
  text: string;
  kind: ConditionKind;
  /** Set for a price or an indicator, like `level`. */
  comparison: Comparison | null;
  /** A decimal; a price is as traded on the decision's day. */
  level: string | null;
  /** Set for DATE. */
  date: Day | null;
}

export type RiskRule =
  | 'VOLATILITY_SIZE'
  | 'PORTFOLIO_UNAVAILABLE'
  | 'NOT_HELD'
  | 'HELD_ELSEWHERE'
  | 'MAX_POSITION'
  | 'MAX_INVESTED'
  | 'MIN_CASH'
  | 'FORECAST_OPPOSES'
  | 'EARNINGS_DUE'
  | 'STALE_PRICE'
  | 'MISSING_DATA';

/** OVERRIDE changed the action, RESIZE the size, and NOTICE neither. */
export type RiskEffect = 'OVERRIDE' | 'RESIZE' | 'NOTICE';

export interface RiskFlag {
  rule: RiskRule;
  effect: RiskEffect;
  /** The exact reason, with its figures. */
  message: string;
}

export interface Forecast {
  method: string;
  tradingDays: number;
  /** The return expected over the horizon. */
  expectedReturn: number;
  /** One standard deviation of the instrument's return over the horizon. */
  noiseBand: number;
}

export interface Decision {
  instrument: Instrument;
  asOf: Instant;
  /** The last close by `asOf`, as it traded, and its day. */
  price: Money;
  priceDate: Day;
  managerAction: Action;
  finalAction: Action;
  confidence: number;
  /** Fractions of equity. Null where there is no trade. */
  suggestedSize: number | null;
  finalSize: number | null;
  thesis: string;
  /** From ATR. Null where there is no trade, or too little history. */
  stop: Money | null;
  target: Money | null;
  forecast: Forecast | null;
  changeConditions: ChangeCondition[];
  riskFlags: RiskFlag[];
}
