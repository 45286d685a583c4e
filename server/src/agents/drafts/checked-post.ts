import { finishPost, layOutPost } from '../../domain/drafts/post.ts';
import { nullIfExpected, UnavailableError } from '../../domain/failures/refusals.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { ask } from '../agent.ts';
import { moveSentence } from './fact-sentences.ts';
import { faultsOf } from './post-faults.ts';
import { rewriter } from './rewriter.ts';
import type { PostInput } from './writer-input.ts';

/** Nobody may watch a text being written that has yet to be checked. */
export function unheard(context: StepContext): StepContext {
  return { ...context, onText() {} };
}

/**
 * A writer's text as it would be posted. One that fails the checks goes back to the model once, and
 * the better of the two is kept: cut to fit, but otherwise with whatever faults it still has.
 */
export async function checkedPost(
  text: string,
  input: PostInput,
  context: StepContext,
): Promise<{ content: string; sound: boolean }> {
  const { move, persona, platform } = input;
  const terms = { platform, persona, symbol: move.instrument.symbol, factLine: moveSentence(move) };
  const judged = (content: string) => ({ content, faults: faultsOf(content, input).length });
  const first = finishPost(text, terms);
  if (first === null) throw new UnavailableError('The model wrote a post with no usable text.');
  // The rule has nothing better to offer.
  if (!context.model) return { content: first, sound: true };

  let best = judged(first);
  const faults = faultsOf(layOutPost(text, terms), input);
  if (faults.length > 0) {
    const request = { ...input, text, faults };
    const repair = await ask(rewriter, request, unheard(context)).catch(nullIfExpected);
    const content = repair && finishPost(repair.post, terms);
    const second = content === null ? null : judged(content);
    if (second && second.faults <= best.faults) best = second;
  }
  return { content: best.content, sound: best.faults === 0 };
}
