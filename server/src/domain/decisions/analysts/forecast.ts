import { stanceOf } from '../signals.ts';
import { factOf, valueOf, writtenFigure } from '../../facts/fact-reading.ts';
import type { AnalystSpec } from './analyst-spec.ts';

export const forecastAnalyst: AnalystSpec = {
  topic: 'FORECAST',
  seesPrice: true,
  fromDepth: 'MAX',
  // It repeats the chart's trend.
  weight: 0.5,
  promptCharacters: 1800,
  task: 'Weigh the forecast against the noise band. A forecast inside the band cannot be told from chance, so it is NEUTRAL. It comes from past closes alone, and knows nothing of news or earnings.',
  signals(facts) {
    const expected = valueOf(facts, 'forecastReturn') ?? 0;
    const inside = Math.abs(expected) <= (valueOf(facts, 'noiseBand') ?? Infinity);
    const [change, price, band] = ['forecastReturn', 'forecastPrice', 'noiseBand'].map((key) =>
      writtenFigure(factOf(facts, key)),
    );
    const text = `The forecast is ${change} over the horizon, to ${price}, ${inside ? 'inside' : 'beyond'} the noise band of ±${band}.`;
    return [{ stance: inside ? 'NEUTRAL' : stanceOf(expected, 0), text }];
  },
  openings: {
    BULLISH: 'Past closes point up by more than ordinary noise.',
    NEUTRAL: 'Past closes show no direction that can be told from noise.',
    BEARISH: 'Past closes point down by more than ordinary noise.',
  },
};
