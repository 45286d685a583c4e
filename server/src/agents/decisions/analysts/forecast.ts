import { stanceOf } from '../../../domain/decisions/signals.ts';
import { factOf, valueOf, writtenFigure } from '../../../domain/facts/fact-reading.ts';
import type { AnalystSpec } from './analyst.ts';

export const forecastAnalyst: AnalystSpec = {
  topic: 'FORECAST',
  seesPrice: true,
  task: 'Weigh the forecast against the noise band. A forecast inside the band cannot be told from chance, so it is NEUTRAL. A trend carried forward knows nothing of news or earnings.',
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
    BULLISH: 'The trend points up by more than ordinary noise.',
    NEUTRAL: 'The trend is too weak to tell from noise.',
    BEARISH: 'The trend points down by more than ordinary noise.',
  },
};
