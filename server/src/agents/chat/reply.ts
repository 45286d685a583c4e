import { z } from 'zod';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { storedText } from '../../domain/text/outside-text.ts';
import type { ModelRole, Prompt } from '../../ports/language-model.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { ask, type Agent } from '../agent.ts';

/** Several times what the model is asked for, and enough for a few whole reports under RULES. */
const MAX_REPLY_CHARACTERS = 6000;

const schema = z.object({ reply: z.string() });

interface Replier {
  name: string;
  role: ModelRole;
  prompt: () => Prompt;
  rule: () => string;
}

/** One reply in a chat, fit to be stored. */
export async function askForReply({ rule, ...replier }: Replier, context: StepContext) {
  const agent: Agent<null, { reply: string }> = {
    ...replier,
    schema,
    proseFields: ['reply'],
    isPersonal: () => true,
    rule: () => ({ reply: rule() }),
  };
  const text = storedText((await ask(agent, null, context)).reply, MAX_REPLY_CHARACTERS);
  if (text === '') throw new UnavailableError('The model gave an empty reply. Ask again.');
  return text;
}
