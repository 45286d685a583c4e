import { thresholdSignals, type Threshold } from '../signals.ts';
import { valueOf } from '../../facts/fact-reading.ts';
import type { AnalystSpec } from './analyst-spec.ts';

// Round textbook levels, the same for every sector. Growth counts once it outruns the economy's.
// Cash flow gets no vote, because a healthy lender's is often negative.
const THRESHOLDS: Threshold[] = [
  {
    key: 'revenueGrowth',
    between: [0, 0.05],
    highIs: 'BULLISH',
    says: 'Revenue is {} on a year earlier',
    means: ['the business is shrinking', 'growth is slow', 'the business is growing'],
  },
  {
    key: 'earningsGrowth',
    between: [0, 0.05],
    highIs: 'BULLISH',
    says: 'Earnings are {} on a year earlier',
    means: ['profits are falling', 'profits are little changed', 'profits are rising'],
  },
  {
    key: 'netMargin',
    between: [0, 0.15],
    highIs: 'BULLISH',
    says: 'The net margin is {}',
    means: [
      'the company loses money',
      'profitability is ordinary',
      'the company is highly profitable',
    ],
  },
  {
    key: 'debtToEquity',
    between: [0.5, 2],
    highIs: 'BEARISH',
    says: 'Debt is {} times equity',
    means: ['the balance sheet is strong', 'borrowing is moderate', 'borrowing is heavy'],
  },
  {
    key: 'priceToEarnings',
    between: [15, 35],
    highIs: 'BEARISH',
    says: 'The shares trade at {} times earnings',
    means: [
      'the price asks for little',
      'the valuation is ordinary',
      'the price assumes much growth',
    ],
  },
];

export const fundamentalAnalyst: AnalystSpec = {
  topic: 'FUNDAMENTAL',
  seesPrice: false,
  fromDepth: 'PRO',
  weight: 1,
  promptCharacters: 1900,
  askedAs: /\bfundamentals?\b/g,
  task: 'Judge growth, profitability, debt and valuation for a company of this sector. Say how old the figures are, if that is known.',
  signals: (facts) => thresholdSignals(THRESHOLDS, facts),
  caveat(facts) {
    const days = valueOf(facts, 'filingAgeDays');
    if (days === null) return 'The source does not say when these figures were published.';
    return `These figures are ${days} ${days === 1 ? 'day' : 'days'} old.`;
  },
  openings: {
    BULLISH: 'The accounts support the shares.',
    NEUTRAL: 'The accounts give no clear lead.',
    BEARISH: 'The accounts count against the shares.',
  },
};
