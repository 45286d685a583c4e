import { followReplies, type ChatDelta } from '../../services/chat/chat-text.ts';
import { chatDecision } from '../../services/chat/send-chat.ts';
import { builder } from '../builder.ts';
import { keyOf } from '../global-id.ts';
import { stoppable } from '../stoppable.ts';

const ChatDeltaType = builder.objectRef<ChatDelta>('ChatDelta').implement({
  description: 'The next piece of a reply.',
  fields: (t) => ({
    replyKey: t.exposeString('replyKey', {
      description: "The same for every piece of one reply. It is not the saved message's id.",
    }),
    text: t.exposeString('text', { description: 'Append it to what came before for this key.' }),
  }),
});

builder.subscriptionField('chatText', (t) =>
  t.field({
    type: ChatDeltaType,
    description:
      "The replies of the coach, or of a decision's manager, as they are written. Subscribe before `chatSend`. Best effort; the saved reply replaces it. It lasts until the subscriber leaves.",
    args: {
      decisionId: t.arg.id({ description: "One of the viewer's decisions. Default: the coach." }),
    },
    async subscribe(_root, { decisionId }, { desk, reader, viewer }) {
      const { id } =
        decisionId === null || decisionId === undefined
          ? viewer
          : await chatDecision(desk, reader, keyOf('Decision', decisionId));
      return stoppable((signal) => followReplies(desk, id, signal));
    },
    resolve: (delta: ChatDelta) => delta,
  }),
);
