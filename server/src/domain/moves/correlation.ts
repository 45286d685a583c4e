import type { Article } from '../news/article.ts';
import { kindOf, type HeadlineKind } from '../news/headline-kinds.ts';
import { headlineSentiment } from '../news/sentiment.ts';
import { formatChange, formatNumber } from '../text/formats.ts';
import { HOUR_MS } from '../time/instant.ts';
import { scoredEvidence, strengthOf, type MoveInTime } from './evidence.ts';
import type { Evidence, EvidenceStrength } from './move.ts';

export interface Correlation extends Omit<Evidence, 'article'> {
  strength: EvidenceStrength;
  justification: string;
}

const SUBJECTS: Record<HeadlineKind, (name: string) => string> = {
  MAJOR_EVENT: (name) => `It reports a major event at ${name}.`,
  MINOR_EVENT: (name) => `It reports a minor event at ${name}.`,
  MENTION: (name) => `It mentions ${name}, but reports no event.`,
  COMMENTARY: (name) => `It is comment on ${name}, not news of an event.`,
  PRICE_REPORT: () => 'It only reports the price, so it is an effect of the move.',
  UNRELATED: (name) => `It does not name ${name}.`,
};

function timingOf({ publishedAt }: Article, { window }: MoveInTime): string {
  if (publishedAt === null) return 'The headline has no time, so it cannot be shown to come first.';
  if (publishedAt > window.to) return 'The headline came after the move.';
  if (publishedAt >= window.from) return 'The headline came after the previous close, and in time.';
  const hours = formatNumber((window.from - publishedAt) / HOUR_MS, 1);
  return `The headline came ${hours} hours before the previous close.`;
}

function toneOf({ title }: Article, { change }: MoveInTime): string {
  const agreement = headlineSentiment(title) * change;
  const verb = agreement > 0 ? 'agrees with' : agreement < 0 ? 'opposes' : 'says nothing of';
  return `Its tone ${verb} the move of ${formatChange(change)}.`;
}

/** By the rule that ranks a move's evidence. What that rule would not list at all scores 0. */
export function correlationOf(article: Article, move: MoveInTime): Correlation {
  const { instrument } = move;
  const kind = kindOf(article.title, instrument);
  const parts = scoredEvidence(article, move);
  const possible = parts.temporalScore > 0 && parts.relevanceScore > 0 && kind !== 'PRICE_REPORT';
  const score = possible ? parts.score : 0;
  return {
    ...parts,
    score,
    strength: strengthOf({ score }),
    justification: [
      timingOf(article, move),
      SUBJECTS[kind](instrument.name).replace(/\.\.$/u, '.'),
      toneOf(article, move),
      possible ? 'A match is evidence, not proof of a cause.' : 'It is no evidence of a cause.',
    ].join(' '),
  };
}
