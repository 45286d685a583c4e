import { MAX_QUESTION_CHARACTERS, MAX_THREAD_MESSAGES } from '../../domain/chat/chat.ts';
import { sendCoachChat } from '../../services/chat/coach-chat.ts';
import { sendChat } from '../../services/chat/send-chat.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { ChatMessageType } from './chat-message.ts';

const Input = builder.inputType('ChatSendInput', {
  description: 'A question, and whom to ask.',
  fields: (t) => ({
    text: t.string({
      required: true,
      description: `At most ${MAX_QUESTION_CHARACTERS} characters.`,
    }),
    decisionId: t.id({
      description: "Ask that decision's manager. Default: the coach.",
    }),
  }),
});

const Result = resultUnion(
  'ChatResult',
  ChatMessageType,
  'The finished reply, or why no message was saved.',
);

builder.mutationField('chatSend', (t) =>
  t.field({
    type: Result,
    description: `Asks the coach, or the manager of one decision, and saves the question with its reply, which \`chatText\` streams meanwhile. The coach searches its memories first, and remembers the exchange. Refused over a budget, for an incognito decision, and after ${MAX_THREAD_MESSAGES / 2} questions about one decision.`,
    args: { input: t.arg({ type: Input, required: true, description: 'What to ask.' }) },
    resolve: (_root, { input: { text, decisionId } }, { desk, reader, viewer }) =>
      orRefusal(async () => {
        if (decisionId === null || decisionId === undefined)
          return sendCoachChat(desk, viewer, text);
        return sendChat(desk, reader, viewer.id, {
          text,
          decisionId: keyOf('Decision', decisionId),
        });
      }),
  }),
);
