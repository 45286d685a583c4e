import { thresholdSignals, type Threshold } from '../signals.ts';
import type { AnalystSpec } from './analyst-spec.ts';

// An index that moves 1 % in a month, or sits that near its average, has gone nowhere.
const THRESHOLDS: Threshold[] = [
  {
    key: 'broadIndexGapToSma200',
    between: [-0.01, 0.01],
    highIs: 'BULLISH',
    says: 'The broad index stands {} against its 200-day average',
    means: ['the long trend is down', 'the long trend is flat', 'the long trend is up'],
  },
  {
    key: 'broadIndexChange21',
    between: [-0.01, 0.01],
    highIs: 'BULLISH',
    says: 'The broad index has moved {} in a month',
    means: ['sellers have the upper hand', 'it is going sideways', 'buyers have the upper hand'],
  },
  {
    key: 'techIndexChange21',
    between: [-0.01, 0.01],
    highIs: 'BULLISH',
    says: 'The tech index has moved {} in a month',
    means: [
      'appetite for risk is fading',
      'appetite for risk is steady',
      'appetite for risk is growing',
    ],
  },
  {
    // Five points either side of the VIX's long-run mean of about 20.
    key: 'volatility',
    between: [15, 25],
    highIs: 'BEARISH',
    says: 'The volatility index is at {}',
    means: ['the market is calm', 'nerves are at an ordinary level', 'the market is fearful'],
  },
  {
    // A quarter of a point is one step of a central bank.
    key: 'tenYearYieldChange21',
    between: [-0.25, 0.25],
    highIs: 'BEARISH',
    says: 'The 10-year yield has changed by {} points in a month',
    means: [
      'falling rates support valuations',
      'rates are steady',
      'rising rates weigh on valuations',
    ],
  },
];

export const marketAnalyst: AnalystSpec = {
  topic: 'MARKET',
  seesPrice: false,
  fromDepth: 'PRO',
  // A call is graded against the market, so the market counts half.
  weight: 0.5,
  promptCharacters: 1500,
  askedAs: /\bmarket\b(?! (cap|share))/g,
  task: 'Judge whether the market as a whole favours taking risk, from index trends, volatility and rates.',
  signals: (facts) => thresholdSignals(THRESHOLDS, facts),
  openings: {
    BULLISH: 'The market is a tailwind.',
    NEUTRAL: 'The market gives no clear lead.',
    BEARISH: 'The market is a headwind.',
  },
};
