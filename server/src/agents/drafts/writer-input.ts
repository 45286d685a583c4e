import type { Persona } from '../../domain/drafts/personas.ts';
import { leadEvidence } from '../../domain/moves/cause.ts';
import type { MoveAttribution } from '../../domain/moves/move.ts';
import type { Article } from '../../domain/news/article.ts';
import type { ExplainedMove } from './move-lines.ts';

/** Posts are public, so there is no place here for anything of the trader's. */
export interface WriterInput extends ExplainedMove {
  persona: Persona;
}

export interface WriterOutput {
  xPost: string;
  linkedInPost: string;
}

/** Only where news is the cause: a writer who is shown an article makes a reason of it. */
export function citedArticle({ cause, evidence }: MoveAttribution): Article | null {
  return cause === 'COMPANY_NEWS' ? (leadEvidence(evidence)?.article ?? null) : null;
}
