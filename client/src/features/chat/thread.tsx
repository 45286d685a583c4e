import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ChatAuthor, ChatLineFragment } from '../../api/generated.ts';
import { RulesTag } from '../../finance/labels.tsx';
import { Prose } from '../../finance/prose.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './chat.module.css';

const AUTHORS: Record<ChatAuthor, string> = { TRADER: 'You', MANAGER: 'Manager' };

function Message(props: { author: ChatAuthor; tag?: ReactNode; children: ReactNode }) {
  return (
    <li className={classes.message} data-author={props.author}>
      <Group gap="xs" mb={2}>
        <Text size="xs" c="dimmed" fw={600}>
          {AUTHORS[props.author]}
        </Text>
        {props.tag}
      </Group>
      <Text size="sm">{props.children}</Text>
    </li>
  );
}

interface Props {
  messages: ChatLineFragment[];
  pending: { question: string; replySoFar: string } | null;
}

export function Thread({ messages, pending }: Props) {
  if (messages.length === 0 && !pending) return null;
  return (
    <ol className={classes.thread} aria-label="Messages">
      {messages.map(({ id, author, engine, text, figures }) => (
        <Message key={id} author={author} tag={<RulesTag engine={engine} />}>
          <Prose text={text} figures={figures} field="text" />
        </Message>
      ))}
      {pending && (
        <>
          <Message author="TRADER">{pending.question}</Message>
          <Message author="MANAGER" tag={<Tag label="Writing: not yet checked" />}>
            {pending.replySoFar || '…'}
          </Message>
        </>
      )}
    </ol>
  );
}
