import { Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { errorText } from '../../api/error-text.ts';
import {
  useMemoryDeleteMutation,
  type MemoryKind,
  type MemoryRowFragment,
} from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Tag, type Look } from '../../ui/tag.tsx';
import classes from './memories.module.css';

const KINDS: Record<MemoryKind, Look> = {
  CHAT: { label: 'Chat', tone: 'neutral' },
  COACHING: { label: 'Coaching', tone: 'violet' },
};

const NAMED_CHARACTERS = 60;

interface Props {
  memory: MemoryRowFragment;
  onDeleted: () => void;
}

export function MemoryItem({ memory: { id, kind, occasion, advice, at, run }, onDeleted }: Props) {
  const [{ fetching }, deleteMemory] = useMemoryDeleteMutation();
  const [problem, setProblem] = useState<string | null>(null);

  async function remove() {
    const { data, error } = await deleteMemory({ id });
    const result = data?.result;
    // One that is already gone was deleted in another tab.
    if (result?.__typename === 'MemoryDeletion' || result?.__typename === 'NotFoundError') {
      announce('The memory was deleted');
      onDeleted();
      return;
    }
    const message = result?.message ?? errorText(error);
    setProblem(message);
    announce(message);
  }

  return (
    <li className={classes.memory}>
      <Group justify="space-between" gap="xs" mb={4} wrap="nowrap">
        <Group gap="2px 10px" fz="xs">
          <Tag {...KINDS[kind]} />
          <Text size="xs" c="dimmed">
            {formatInstant(at)}
          </Text>
          {run && (
            <Link to="/runs/$id" params={{ id: run.id }}>
              Open the run
            </Link>
          )}
        </Group>
        <Needs scope="JOURNAL">
          <BusyButton
            flex="none"
            busy={fetching}
            aria-label={`Delete: ${occasion.slice(0, NAMED_CHARACTERS)}`}
            onClick={() => void remove()}
          >
            Delete
          </BusyButton>
        </Needs>
      </Group>
      <Text size="sm" fw={550}>
        {occasion}
      </Text>
      {advice && (
        <Fold name={id} label="What the coach said">
          <Text size="sm">{advice}</Text>
        </Fold>
      )}
      {problem && <Notice kind="failure">{problem}</Notice>}
    </li>
  );
}
