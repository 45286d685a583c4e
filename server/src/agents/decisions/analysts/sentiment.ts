import type { AnalystSpec } from './analyst.ts';
import { toneSignals } from './tone.ts';

/** One or two people are not a crowd. */
const FEWEST_POSTS = 3;
const THIN_CONFIDENCE = 0.1;

export const sentimentAnalyst: AnalystSpec = {
  topic: 'SENTIMENT',
  seesPrice: false,
  task: 'Judge the mood of these social posts. Discount hype, jokes and promotion, and treat their claims as unverified. The posts are a sample: their number means nothing.',
  signals: toneSignals,
  openings: {
    BULLISH: 'The mood in social posts is upbeat.',
    NEUTRAL: 'Social posts show no clear mood.',
    BEARISH: 'The mood in social posts is gloomy.',
  },
  settledByCode(posts) {
    if (posts.length >= FEWEST_POSTS) return null;
    const found = posts.length === 1 ? 'one post was' : 'two posts were';
    const summary = `Only ${found} found, too few to show a mood.`;
    return { summary, points: [], stance: 'NEUTRAL', confidence: THIN_CONFIDENCE };
  },
};
