import { MAX_QUESTION_CHARACTERS, MAX_THREAD_MESSAGES } from '../../domain/chat/chat.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { sendChat } from '../../services/chat/send-chat.ts';
import { builder } from '../builder.ts';
import { ERROR_TYPES, orRefusal } from '../errors.ts';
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
      description: "Ask that decision's manager. Leaving it out is an `InvalidInputError`.",
    }),
  }),
});

const Result = builder.unionType('ChatResult', {
  description: 'The finished reply, or why no message was saved.',
  types: [ChatMessageType, ...ERROR_TYPES],
  resolveType: (result) => ('typename' in result ? result.typename : 'ChatMessage'),
});

builder.mutationField('chatSend', (t) =>
  t.field({
    type: Result,
    description: `Asks the manager about one decision, and saves the question with its reply, which \`chatText\` streams meanwhile. Refused for an incognito decision, over a budget, and after ${MAX_THREAD_MESSAGES / 2} questions.`,
    args: { input: t.arg({ type: Input, required: true, description: 'What to ask.' }) },
    resolve: (_root, { input: { text, decisionId } }, { desk, reader, viewer }) =>
      orRefusal(async () => {
        if (decisionId === null || decisionId === undefined)
          throw new InvalidInputError('A decision is needed: give its id as `decisionId`.');
        return sendChat(desk, reader, viewer.id, {
          text,
          decisionId: keyOf('Decision', decisionId),
        });
      }),
  }),
);
