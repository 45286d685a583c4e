import type { Consultation } from '../../domain/chat/chat.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { chatPrompt } from './prompt.ts';
import { askForReply } from './reply.ts';
import { replyByRule } from './rule.ts';

export function askManager(consultation: Consultation, context: StepContext): Promise<string> {
  return askForReply(
    {
      name: 'manager_chat',
      role: 'manager',
      prompt: () => chatPrompt(consultation),
      rule: () => replyByRule(consultation),
    },
    context,
  );
}
