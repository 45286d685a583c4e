import type { Fact } from '../../domain/facts/fact.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { quotedWithin } from '../prompts/token-bound.ts';

/** What the trader's own graded calls had shown by `asOf`, for a decision on the symbol. */
export type LessonReader = (symbol: string, asOf: Instant) => Promise<Fact[]>;

/** The longest sentence that code writes fits. Only a reflection can be cut. */
const LESSON_TOKENS = 130;

const HEADING =
  "Lessons from this desk's graded calls (WEAK EVIDENCE: a few outcomes are mostly luck, so never let them outweigh the reports):";

/** Null with no lessons. */
export function lessonsSection(facts: readonly Fact[]): string | null {
  const lines = facts
    .filter(({ topic }) => topic === 'LESSON')
    .map(({ label, text }) => `- ${label}: ${quotedWithin(text ?? '', LESSON_TOKENS)}`);
  return lines.length === 0 ? null : [HEADING, ...lines].join('\n');
}
