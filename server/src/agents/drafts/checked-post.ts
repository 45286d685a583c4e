import { finishPost, layOutPost } from '../../domain/drafts/post.ts';
import { withoutReasons } from '../../domain/drafts/reasons.ts';
import { nullIfExpected, UnavailableError } from '../../domain/failures/refusals.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { ask } from '../agent.ts';
import { moveSentence } from './fact-sentences.ts';
import { faultsOf, hasNoReason } from './post-faults.ts';
import { rewriter } from './rewriter.ts';
import type { PostInput } from './writer-input.ts';

/** Nobody may watch a text being written that has yet to be checked. */
export function unheard(context: StepContext): StepContext {
  return { ...context, onText() {} };
}

/**
 * A writer's text as it would be posted. One that fails the checks goes back to the model once, and
 * the better of the two is kept: cut to fit and rid of guessed reasons, with any other fault left in.
 */
export async function checkedPost(
  text: string,
  input: PostInput,
  context: StepContext,
): Promise<{ content: string; sound: boolean }> {
  const { move, persona, platform } = input;
  const factLine = moveSentence(move);
  const terms = { platform, persona, symbol: move.instrument.symbol, factLine };
  const finished = (words: string) =>
    finishPost(hasNoReason(input) ? withoutReasons(words, factLine) : words, terms);
  const first = finished(text);
  if (first === null) throw new UnavailableError('The model wrote a post with no usable text.');
  // The rule has nothing better to offer.
  if (!context.model) return { content: first, sound: true };

  const faults = faultsOf(layOutPost(text, terms), input);
  if (faults.length === 0) return { content: first, sound: true };
  const request = { ...input, text, faults };
  const repair = await ask(rewriter, request, unheard(context)).catch(nullIfExpected);
  const second = (repair && finished(repair.post)) ?? first;
  const [before, after] = [faultsOf(first, input).length, faultsOf(second, input).length];
  return { content: after <= before ? second : first, sound: Math.min(before, after) === 0 };
}
