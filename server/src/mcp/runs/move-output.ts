import { z } from 'zod';
import { checkPassages, type Passages } from '../../domain/facts/check-passages.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import { strengthOf } from '../../domain/moves/evidence.ts';
import { EVIDENCE_STRENGTHS, MOVE_CAUSES } from '../../domain/moves/move.ts';
import { factsOf } from '../../domain/moves/stored-move.ts';
import type { Outcome } from '../../services/runs/read-outcome.ts';
import {
  figure,
  figureOrNull,
  flag,
  isoOrNull,
  listOf,
  perCent,
  text,
  textOrNull,
  texts,
  tidy,
} from '../outputs.ts';
import { UNSUPPORTED } from './decision-output.ts';

const strength = z.enum(EVIDENCE_STRENGTHS);

export const EXPLANATION = {
  move: z
    .object({
      ticker: text('What moved.'),
      date: text('The trading day.'),
      close: figure('As it traded.'),
      currency: text('Of the close.'),
      change_pct: figure('In per cent, adjusted for splits and dividends.'),
      benchmark_change_pct: figureOrNull("The market's change; null without its prices."),
      abnormal_return_pct: figureOrNull('What the market does not account for.'),
      volume_ratio: figureOrNull("The day's volume over the usual."),
      zscore: figureOrNull('Of the close, among the last 20.'),
      is_anomaly: flag("The desk's detector finds the day unusual. Only then is a cause sought."),
      summary: text('Why the day is or is not unusual.'),
      cause: z.enum(MOVE_CAUSES).nullable().describe('Null on an ordinary day.'),
      explanation: textOrNull('Null on an ordinary day, or if the model failed.'),
      unsupported_figures: UNSUPPORTED,
      strength: strength.nullable().describe('Of the best article; null with none.'),
      evidence: listOf('The articles that could have caused it, best first.', {
        title: text('The headline.'),
        source: textOrNull('Its publisher.'),
        url: textOrNull('Null where the source gives none.'),
        published_at: textOrNull('In ISO 8601.'),
        correlation_score: figure('As verify_correlation gives it.'),
        strength: strength.describe('Of that score.'),
      }),
    })
    .nullable()
    .describe('Set once an EXPLAIN run has measured the day.'),
  coaching: z
    .object({
      risk_assessment: text('What the move puts at risk.'),
      advice: text('What to do, or not to do.'),
      warning: textOrNull("Null unless the caller's own record warrants one."),
      unsupported_figures: UNSUPPORTED,
    })
    .nullable()
    .describe('Null unless an EXPLAIN run has coached on an unusual day.'),
  drafts: listOf('Posts for an editor, who approves them in the app.', {
    persona: text('The voice that it imitates.'),
    platform: text('X or LINKEDIN.'),
    status: text('Where it stands in review.'),
    content: text('The post.'),
    obstacles: texts('What bars its approval, such as a figure that matches no fact.'),
  }),
};

function unsupportedIn(passages: Passages, facts: readonly Fact[]): string[] {
  return checkPassages(passages, facts).flatMap((found) => (found.fact ? [] : found.text));
}

function moveOf(stored: NonNullable<Outcome['move']>) {
  const { instrument, statistics, summary } = stored.move;
  const { attribution } = stored;
  const explanation = attribution?.explanation ?? null;
  return {
    ticker: instrument.symbol,
    date: statistics.date,
    close: tidy(statistics.close),
    currency: instrument.currency,
    change_pct: perCent(statistics.change),
    benchmark_change_pct: perCent(statistics.benchmarkChange),
    abnormal_return_pct: perCent(statistics.abnormalReturn),
    volume_ratio: tidy(statistics.volumeRatio),
    zscore: tidy(statistics.priceZScore),
    is_anomaly: statistics.isAnomaly,
    summary,
    cause: attribution?.cause ?? null,
    explanation,
    unsupported_figures: unsupportedIn({ explanation: explanation ?? '' }, factsOf(stored)),
    strength: attribution?.strength ?? null,
    evidence: (attribution?.evidence ?? []).map(({ article, score }) => ({
      title: article.title,
      source: article.publisher,
      url: article.url,
      published_at: isoOrNull(article.publishedAt),
      correlation_score: tidy(score),
      strength: strengthOf({ score }),
    })),
  };
}

function coachingOf({ coaching, facts }: Outcome) {
  if (!coaching) return null;
  const { riskAssessment, advice, warning } = coaching;
  return {
    risk_assessment: riskAssessment,
    advice,
    warning,
    unsupported_figures: unsupportedIn({ warning: warning ?? '', riskAssessment, advice }, facts),
  };
}

export function explanationOf(outcome: Outcome) {
  return {
    move: outcome.move && moveOf(outcome.move),
    coaching: coachingOf(outcome),
    drafts: (outcome.move?.drafts ?? []).map((draft) => ({
      ...draft,
      persona: draft.persona.name,
      obstacles: draft.obstacles.map(({ message }) => message),
    })),
  };
}
