import { isUndatedFact } from '../../facts/sentiment-facts.ts';
import { thinOpinion, type AnalystSpec } from './analyst-spec.ts';
import { toneSignals } from './tone.ts';

/** One or two people are not a crowd. */
const FEWEST_POSTS = 3;

export const sentimentAnalyst: AnalystSpec = {
  topic: 'SENTIMENT',
  seesPrice: false,
  fromDepth: 'MAX',
  // The crowd is noisy.
  weight: 0.5,
  promptCharacters: 2200,
  askedAs: /\b(sentiment|social( media)?)\b/g,
  task: 'Judge the mood of these social posts. Discount hype, jokes and promotion, and treat their claims as unverified. The posts are a sample: their number means nothing. One of unknown date may be years old.',
  signals: toneSignals,
  openings: {
    BULLISH: 'The mood in social posts is upbeat.',
    NEUTRAL: 'Social posts show no clear mood.',
    BEARISH: 'The mood in social posts is gloomy.',
  },
  caveat: (posts) => (posts.some(isUndatedFact) ? 'The posts carry no date, and may be old.' : ''),
  settledByCode(posts) {
    if (posts.length >= FEWEST_POSTS) return null;
    const found = posts.length === 1 ? 'one post was' : 'two posts were';
    return thinOpinion(`Only ${found} found, too few to show a mood.`);
  },
};
