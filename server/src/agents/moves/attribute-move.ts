import type { Fact } from '../../domain/facts/fact.ts';
import { ExpectedError, UnavailableError } from '../../domain/failures/refusals.ts';
import { articleFacts } from '../../domain/figures/move-facts.ts';
import type { MeasuredMove, MoveAttribution } from '../../domain/moves/move.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { ask } from '../agent.ts';
import { explainer } from './explainer.ts';
import type { FoundCause } from './find-cause.ts';

export interface Attribution {
  kind: 'attribution';
  attribution: MoveAttribution;
  facts: Fact[];
  failure?: string;
}

/** Puts a found cause into words. A model that fails costs the words, and not the evidence. */
export async function attributeMove(
  move: MeasuredMove,
  { attribution, gaps }: FoundCause,
  context: StepContext,
): Promise<Attribution> {
  const facts = articleFacts(move, attribution);
  try {
    const written = await ask(explainer, { move, attribution, hasGaps: gaps.length > 0 }, context);
    const prose = written.explanation.trim();
    if (prose === '') throw new UnavailableError('The model wrote an empty explanation.');
    // Code states what could not be checked, so that no model can leave it out.
    const caveat = gaps.length > 0 ? ` Note that ${gaps.join('; ')}.` : '';
    if (caveat) context.onText(caveat);
    return {
      kind: 'attribution',
      attribution: { ...attribution, explanation: prose + caveat },
      facts,
    };
  } catch (error) {
    if (context.signal.aborted || !(error instanceof ExpectedError)) throw error;
    return {
      kind: 'attribution',
      attribution: { ...attribution, explanation: null },
      facts,
      failure: error.message,
    };
  }
}
