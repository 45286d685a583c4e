import { Group, Text } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import type { ChatAuthor, ChatLineFragment } from '../../api/generated.ts';
import { RulesTag } from '../../finance/labels.tsx';
import { Prose } from '../../finance/prose.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './chat.module.css';
import { ReplyGrounds } from './reply-grounds.tsx';

const AUTHORS: Record<ChatAuthor, string> = { TRADER: 'You', MANAGER: 'Manager', COACH: 'Coach' };

interface MessageProps {
  author: ChatAuthor;
  tag?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

function Message(props: MessageProps) {
  return (
    <li className={classes.message} data-author={props.author}>
      <Group gap="xs" mb={2}>
        <Text size="xs" c="dimmed" fw={600}>
          {AUTHORS[props.author]}
        </Text>
        {props.tag}
      </Group>
      <Text size="sm">{props.children}</Text>
      {props.footer}
    </li>
  );
}

interface Props {
  messages: ChatLineFragment[];
  pending: { question: string; replySoFar: string } | null;
  replier: ChatAuthor;
}

export function Thread({ messages, pending, replier }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const asking = pending !== null;
  const newestId = messages.at(-1)?.id;
  useEffect(() => {
    const frame = scroller.current;
    const newest = frame?.querySelector(':scope > ol > li:last-child');
    if (!frame || !newest || (!asking && !newestId)) return;
    // It is laid out from its end, so zero is there. A reply too long to fit shows its beginning.
    frame.scrollTo({ top: asking ? 0 : Math.min(0, frame.clientHeight - newest.clientHeight) });
  }, [asking, newestId]);
  if (messages.length === 0 && !pending) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it.
    <div ref={scroller} className={classes.scroller} tabIndex={0}>
      <ol className={classes.thread} aria-label="Messages">
        {messages.map((message) => (
          <Message
            key={message.id}
            author={message.author}
            tag={<RulesTag engine={message.engine} />}
            footer={<ReplyGrounds reply={message} />}
          >
            <Prose text={message.text} figures={message.figures} field="text" />
          </Message>
        ))}
        {pending && (
          <>
            <Message author="TRADER">{pending.question}</Message>
            <Message author={replier} tag={<Tag label="Writing: not yet checked" />}>
              {pending.replySoFar || '…'}
            </Message>
          </>
        )}
      </ol>
    </div>
  );
}
