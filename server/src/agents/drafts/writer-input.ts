import type { Platform } from '../../domain/drafts/draft.ts';
import type { Persona } from '../../domain/drafts/personas.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import { leadEvidence } from '../../domain/moves/cause.ts';
import type { MeasuredMove, MoveAttribution } from '../../domain/moves/move.ts';
import type { Article } from '../../domain/news/article.ts';
import type { ExplainedMove } from './move-lines.ts';

/** Posts are public, so there is no place here for anything of the trader's. */
export interface Story extends ExplainedMove {
  /** On a day when the whole market moved, its biggest movers, biggest first. */
  movers?: MeasuredMove[];
  /** What a post is checked against. Default: the move's own facts. */
  facts?: readonly Fact[];
  /** The statements that a manager has vouched for. */
  addedFacts?: readonly string[];
}

export interface WriterInput extends Story {
  persona: Persona;
}

export interface PostInput extends WriterInput {
  platform: Platform;
}

export interface WriterOutput {
  xPost: string;
  linkedInPost: string;
}

export const FIELDS: Record<Platform, keyof WriterOutput> = {
  X: 'xPost',
  LINKEDIN: 'linkedInPost',
};

/** Only where news is the cause: a writer who is shown an article makes a reason of it. */
export function citedArticle({ cause, evidence }: MoveAttribution): Article | null {
  return cause === 'COMPANY_NEWS' ? (leadEvidence(evidence)?.article ?? null) : null;
}
