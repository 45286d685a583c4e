import { useState } from 'react';
import { errorText } from '../../api/error-text.ts';
import {
  useChatSendMutation,
  useChatTextSubscription,
  type ChatLineFragment,
} from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';

interface Streamed {
  replyKey: string;
  text: string;
}

function askedLine(id: string, text: string): ChatLineFragment {
  const none = { engine: null, figures: [], trades: [], memories: [], memoryProblem: null };
  return { ...none, id, author: 'TRADER', text };
}

/** The saved thread, oldest first, with what has been asked since it was read. No decision is the coach. */
export function useConversation(decisionId: string | null, saved: ChatLineFragment[]) {
  const [{ fetching }, send] = useChatSendMutation();
  // Open before any question, so that no reply's first words are missed.
  const [{ data: streamed, fetching: listening }, listen] = useChatTextSubscription<Streamed>(
    { variables: { decisionId } },
    (sofar, { chatText: { replyKey, text } }) => ({
      replyKey,
      text: sofar?.replyKey === replyKey ? sofar.text + text : text,
    }),
  );
  const [asked, setAsked] = useState({ question: '', earlierKey: streamed?.replyKey });
  const [answered, setAnswered] = useState<{ question: string; reply: ChatLineFragment }[]>([]);
  const [failure, setFailure] = useState<string | null>(null);

  /** Says whether the question was answered. */
  async function ask(question: string): Promise<boolean> {
    if (!listening) listen();
    setFailure(null);
    setAsked({ question, earlierKey: streamed?.replyKey });
    const { data, error } = await send({ decisionId, text: question });
    const result = data?.result;
    if (result?.__typename === 'ChatMessage') {
      setAnswered((sofar) => [...sofar, { question, reply: result }]);
      announce(`The ${decisionId === null ? 'coach' : 'manager'} has replied.`);
      return true;
    }
    const message = result?.message ?? errorText(error);
    setFailure(message);
    announce(`No reply. ${message}`);
    return false;
  }

  // Ids rise with time.
  const unread = answered
    .filter(({ reply }) => reply.id > (saved.at(-1)?.id ?? ''))
    .flatMap(({ question, reply }) => [askedLine(`before ${reply.id}`, question), reply]);
  const replySoFar = streamed && streamed.replyKey !== asked.earlierKey ? streamed.text : '';
  return {
    messages: [...saved, ...unread],
    pending: fetching ? { question: asked.question, replySoFar } : null,
    failure,
    ask,
  };
}
