import { PLATFORMS, type DraftText } from '../../domain/drafts/draft.ts';
import type { Persona } from '../../domain/drafts/personas.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { ask } from '../agent.ts';
import { checkedPost, unheard } from './checked-post.ts';
import { FIELDS, type Story, type WriterInput } from './writer-input.ts';
import { writer } from './writer.ts';

/** The work of `content_generator`. A persona that fails costs only its own drafts. */
export async function writeDrafts(
  { personas, ...story }: Story & { personas: readonly Persona[] },
  context: StepContext,
): Promise<Extract<StepResult, { kind: 'drafts' }>> {
  const settled = await Promise.allSettled(
    personas.map((persona) => draftsOf({ ...story, persona }, context)),
  );
  context.signal.throwIfAborted();

  const drafts: DraftText[] = [];
  // By reason, so that a bad key is reported once and not for every persona.
  const failed = new Map<string, Persona[]>();
  for (const [index, outcome] of settled.entries()) {
    if (outcome.status === 'fulfilled') drafts.push(...outcome.value);
    else if (outcome.reason instanceof ExpectedError) {
      const { message } = outcome.reason;
      failed.set(message, [...(failed.get(message) ?? []), ...personas.slice(index, index + 1)]);
    } else throw outcome.reason;
  }
  const failures = [...failed].map(
    ([reason, losers]) => `No drafts for ${losers.map(({ name }) => name).join(', ')}: ${reason}`,
  );
  return { kind: 'drafts', drafts, ...(failures.length > 0 && { failure: failures.join(' ') }) };
}

async function draftsOf(input: WriterInput, context: StepContext): Promise<DraftText[]> {
  const written = await ask(writer, input, unheard(context));
  const drafts: DraftText[] = [];
  // In turn, so that no call is still under way when a failure ends the step.
  for (const platform of PLATFORMS) {
    const post = await checkedPost(written[FIELDS[platform]], { ...input, platform }, context);
    // The stream cannot mark a fault, so only a sound post goes there.
    if (post.sound) context.onText(`${post.content}\n\n`);
    drafts.push({ personaKey: input.persona.key, platform, content: post.content });
  }
  return drafts;
}
