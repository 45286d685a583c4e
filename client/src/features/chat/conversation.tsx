import { Button, Group, Stack, Textarea } from '@mantine/core';
import { useRef, useState } from 'react';
import { useMay } from '../../api/access.tsx';
import type { ChatLineFragment } from '../../api/generated.ts';
import { Notice } from '../../ui/notice.tsx';
import { Thread } from './thread.tsx';
import { useConversation } from './use-conversation.ts';

const SUGGESTED_AT_ONCE = 4;
const ON_A_PHONE = 2;

interface Props {
  /** Null for the coach. */
  decisionId: string | null;
  saved: ChatLineFragment[];
  /** The first few that have not been asked are offered. */
  suggestions: readonly string[];
  placeholder: string;
  onReply?: () => void;
}

export function Conversation({ decisionId, saved, suggestions, placeholder, onReply }: Props) {
  const { messages, pending, failure, ask } = useConversation(decisionId, saved);
  const unasked = suggestions.filter((one) => !messages.some(({ text }) => text === one));
  const [draft, setDraft] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);
  const mayAsk = useMay('JOURNAL');

  // The question stays in the box until it has its reply, so a failure loses nothing.
  async function send(question: string) {
    box.current?.focus();
    if (pending || question.trim() === '') return;
    setDraft(question);
    if (!(await ask(question.trim()))) return;
    setDraft('');
    onReply?.();
  }

  const thread = (
    <Thread
      messages={messages}
      pending={pending}
      replier={decisionId === null ? 'COACH' : 'MANAGER'}
    />
  );
  if (!mayAsk)
    return (
      <>
        {thread}
        <Notice>Your role reads the chat, and asks no questions.</Notice>
      </>
    );
  return (
    <Stack gap="sm">
      {thread}
      {failure !== null && (
        <Notice kind="failure" title="No reply, and your question was not saved">
          {failure}
        </Notice>
      )}
      {unasked.length > 0 && !pending && (
        <Group gap="xs">
          {unasked.slice(0, SUGGESTED_AT_ONCE).map((question, place) => (
            <Button
              key={question}
              visibleFrom={place < ON_A_PHONE ? undefined : 'sm'}
              variant="default"
              size="xs"
              onClick={() => void send(question)}
            >
              {question}
            </Button>
          ))}
        </Group>
      )}
      <Group gap="xs" align="flex-end" wrap="nowrap">
        <Textarea
          ref={box}
          flex={1}
          autosize
          maxRows={6}
          aria-label="Your question"
          placeholder={placeholder}
          value={draft}
          readOnly={pending !== null}
          onChange={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            void send(draft);
          }}
        />
        <Button loading={pending !== null} onClick={() => void send(draft)}>
          Ask
        </Button>
      </Group>
    </Stack>
  );
}
