import { thresholdSignals, type Threshold } from '../signals.ts';
import type { AnalystSpec } from './analyst-spec.ts';

/** Within 1 % of an average, about one ordinary day's move, the price is on it. */
function trend(days: number, span: string): Threshold {
  return {
    key: `gapToSma${days}`,
    between: [-0.01, 0.01],
    highIs: 'BULLISH',
    says: `The close stands {} against its ${days}-day average`,
    means: [`the ${span} trend is down`, `the ${span} trend is flat`, `the ${span} trend is up`],
  };
}

const THRESHOLDS: Threshold[] = [
  trend(50, 'medium-term'),
  trend(200, 'long-term'),
  trend(20, 'short-term'),
  {
    key: 'macd',
    between: [0, 0],
    highIs: 'BULLISH',
    says: 'The MACD line is at {}',
    means: ['momentum is negative', 'there is no momentum', 'momentum is positive'],
  },
  {
    key: 'macdHistogram',
    between: [0, 0],
    highIs: 'BULLISH',
    says: 'The MACD histogram is at {}',
    means: ['momentum is weakening', 'momentum is unchanged', 'momentum is improving'],
  },
  {
    // Wilder's own levels.
    key: 'rsi14',
    between: [30, 70],
    highIs: 'BEARISH',
    says: 'RSI is {}',
    means: [
      'oversold, so a bounce is possible',
      'neither overbought nor oversold',
      'overbought, so a pullback is possible',
    ],
  },
];

export const technicalAnalyst: AnalystSpec = {
  topic: 'TECHNICAL',
  seesPrice: true,
  fromDepth: 'FAST',
  weight: 1,
  promptCharacters: 2000,
  askedAs: /\b(technicals?|chart)\b/g,
  task: 'Read the trend, momentum, volatility and volume, and name the levels that matter.',
  signals: (facts) => thresholdSignals(THRESHOLDS, facts),
  openings: {
    BULLISH: 'The chart favours buyers.',
    NEUTRAL: 'The chart is mixed.',
    BEARISH: 'The chart favours sellers.',
  },
};
