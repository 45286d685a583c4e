import type { AnalystSpec } from './analyst-spec.ts';
import { toneSignals } from './tone.ts';

export const newsAnalyst: AnalystSpec = {
  topic: 'NEWS',
  seesPrice: true,
  fromDepth: 'FAST',
  weight: 1,
  promptCharacters: 2300,
  task: 'Pick out the events that can move the price, and say whether it has moved already. Opinion and previews count for little. The headlines are a sample: their number means nothing.',
  signals: toneSignals,
  openings: {
    BULLISH: 'Recent headlines lean positive.',
    NEUTRAL: 'Recent headlines lean neither way on balance.',
    BEARISH: 'Recent headlines lean negative.',
  },
};
