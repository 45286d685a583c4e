import { withoutLabel } from '../../domain/drafts/post.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { ask } from '../agent.ts';
import { checkedPost, unheard } from './checked-post.ts';
import { rewriter } from './rewriter.ts';
import type { PostInput } from './writer-input.ts';

/** One post, written again as a manager asks: labelled, within the limit, and repaired once. */
export async function rewritePost(
  { content, instructions, ...input }: PostInput & { content: string; instructions: string },
  context: StepContext,
): Promise<string> {
  const { persona, move } = input;
  const text = withoutLabel(content, { persona, symbol: move.instrument.symbol });
  const { post } = await ask(rewriter, { ...input, text, instructions }, unheard(context));
  return (await checkedPost(post, input, context)).content;
}
