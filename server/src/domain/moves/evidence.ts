import type { Instrument } from '../market/instrument.ts';
import type { Article, TimeWindow } from '../news/article.ts';
import { withoutDuplicates } from '../news/duplicates.ts';
import { kindOf } from '../news/headline-kinds.ts';
import { relevanceOf } from '../news/relevance.ts';
import { headlineSentiment } from '../news/sentiment.ts';
import type { Evidence, EvidenceStrength } from './move.ts';
import { temporalScore } from './news-timing.ts';

const WEIGHTS = { temporal: 0.3, relevance: 0.4, magnitude: 0.3 };
const STRONG_FROM = 0.6;
const MODERATE_FROM = 0.4;
/** Few stocks move further in a day, even on their results. */
const FULL_MAGNITUDE_MOVE = 0.15;
/** A big day brings a hundred retellings, and nobody reads past the first few. */
export const MOST_EVIDENCE = 10;

export interface MoveInTime {
  instrument: Instrument;
  change: number;
  window: TimeWindow;
}

/** The articles that could have caused the move, best first; of equals, the one that broke first. */
export function rankEvidence(articles: readonly Article[], move: MoveInTime): Evidence[] {
  return (
    withoutDuplicates(articles)
      // "Shares jump 9%" agrees perfectly with the move, but is its effect and not its cause.
      .filter(({ title }) => kindOf(title, move.instrument) !== 'PRICE_REPORT')
      .map((article) => scoredEvidence(article, move))
      .filter((evidence) => evidence.temporalScore > 0 && evidence.relevanceScore > 0)
      .toReversed()
      .toSorted((a, b) => b.score - a.score)
      .slice(0, MOST_EVIDENCE)
  );
}

export function strengthOf({ score }: Pick<Evidence, 'score'>): EvidenceStrength {
  if (score >= STRONG_FROM) return 'STRONG';
  return score >= MODERATE_FROM ? 'MODERATE' : 'WEAK';
}

export function scoredEvidence(
  article: Article,
  { instrument, change, window }: MoveInTime,
): Evidence {
  const temporal = temporalScore(article.publishedAt, window);
  const relevance = relevanceOf(article.title, instrument);
  const agreement = Math.max(0, headlineSentiment(article.title) * Math.sign(change));
  const magnitude = agreement * Math.min(1, Math.abs(change) / FULL_MAGNITUDE_MOVE);
  return {
    article,
    score:
      WEIGHTS.temporal * temporal + WEIGHTS.relevance * relevance + WEIGHTS.magnitude * magnitude,
    temporalScore: temporal,
    relevanceScore: relevance,
    magnitudeScore: magnitude,
  };
}
