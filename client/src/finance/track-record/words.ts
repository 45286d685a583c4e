import type {
  CallBaseline,
  Lean,
  RecordDimension,
  RecordVerdict,
  RiskRule,
} from '../../api/generated.ts';
import type { Look } from '../../ui/tag.tsx';

export const VERDICTS: Record<RecordVerdict, Look> = {
  TOO_FEW: { label: 'Too few to tell', tone: 'neutral' },
  NO_EDGE: { label: 'No edge', tone: 'neutral' },
  LOSING: { label: 'Losing', tone: 'loss' },
  UNPROVEN: { label: 'Not proven', tone: 'neutral' },
  EDGE: { label: 'An edge, so far', tone: 'gain' },
};

export const LEANS: Record<Lean, string> = {
  TOO_FEW: 'too few to tell',
  UNCLEAR: 'could be luck',
  ABOVE: 'clearly ahead',
  BELOW: 'clearly behind',
};

export const BASELINES: Record<CallBaseline, string> = {
  ALWAYS_BUY: 'Always BUY',
  MOMENTUM: 'Plain momentum',
  RULES: 'RULES',
};

export const DIMENSIONS: Record<RecordDimension, string> = {
  ACTION: 'Action',
  DEPTH: 'Depth',
  MODEL: 'Model',
  ANALYST: 'Analyst',
};

export const RISK_RULES: Record<RiskRule, string> = {
  MAX_POSITION: 'Position cap',
  MAX_INVESTED: 'Invested cap',
  MIN_CASH: 'Cash floor',
  VOLATILITY_SIZE: 'Volatility cap',
  FORECAST_OPPOSES: 'Forecast opposed',
  EARNINGS_DUE: 'Earnings due',
  STALE_PRICE: 'Stale price',
  MISSING_DATA: 'Missing data',
  NOT_HELD: 'Not held',
  HELD_ELSEWHERE: 'Held elsewhere',
  PORTFOLIO_UNAVAILABLE: 'Account unavailable',
};
