import { z } from 'zod';
import type { Consultation } from '../../domain/chat/chat.ts';
import { storedText } from '../../domain/facts/stored-text.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { ask, type Agent } from '../agent.ts';
import { chatPrompt } from './prompt.ts';
import { replyByRule } from './rule.ts';

/** Several times what the model is asked for, and enough for a few whole reports under RULES. */
const MAX_REPLY_CHARACTERS = 6000;

const managerChat: Agent<Consultation, { reply: string }> = {
  name: 'manager_chat',
  role: 'manager',
  schema: z.object({ reply: z.string() }),
  proseFields: ['reply'],
  isPersonal: () => true,
  prompt: chatPrompt,
  rule: (consultation) => ({ reply: replyByRule(consultation) }),
};

export async function askManager(consultation: Consultation, context: StepContext) {
  const { reply } = await ask(managerChat, consultation, context);
  const text = storedText(reply, MAX_REPLY_CHARACTERS);
  if (text === '') throw new UnavailableError('The model gave an empty reply. Ask again.');
  return text;
}
