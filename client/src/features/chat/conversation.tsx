import { Button, Group, Stack, Textarea } from '@mantine/core';
import { useRef, useState } from 'react';
import type { ChatLineFragment } from '../../api/generated.ts';
import { Notice } from '../../ui/notice.tsx';
import { Thread } from './thread.tsx';
import { useConversation } from './use-conversation.ts';

const OPENERS = ['Why this call?', 'What are the risks?', 'What would change your mind?'];

export function Conversation(props: { decisionId: string; saved: ChatLineFragment[] }) {
  const { messages, pending, failure, ask } = useConversation(props.decisionId, props.saved);
  const [draft, setDraft] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);

  // The question stays in the box until it has its reply, so a failure loses nothing.
  async function send(question: string) {
    box.current?.focus();
    if (pending || question.trim() === '') return;
    setDraft(question);
    if (await ask(question.trim())) setDraft('');
  }

  return (
    <Stack gap="sm">
      <Thread messages={messages} pending={pending} />
      {failure !== null && (
        <Notice kind="failure" title="No reply, and your question was not saved">
          {failure}
        </Notice>
      )}
      {messages.length === 0 && !pending && (
        <Group gap="xs">
          {OPENERS.map((question) => (
            <Button key={question} variant="default" size="xs" onClick={() => void send(question)}>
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
          placeholder="Ask about this decision"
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
