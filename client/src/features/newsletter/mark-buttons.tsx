import { Button, Group } from '@mantine/core';
import { IconChecks, IconMail, IconMailOpened } from '@tabler/icons-react';
import {
  useNewsletterMarkAllReadMutation,
  useNewsletterMarkMutation,
} from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { announce } from '../../ui/announcer.tsx';
import { Problem } from '../../ui/problem.tsx';

export function MarkButton({ moveId, unread }: { moveId: string; unread: boolean }) {
  const [, mark] = useNewsletterMarkMutation();
  const { attempt, problem } = useAttempt();
  const Icon = unread ? IconMailOpened : IconMail;
  return (
    <Group gap="xs">
      <Problem>{problem && `Not marked. ${problem}`}</Problem>
      <Button
        variant="default"
        size="xs"
        leftSection={<Icon size={14} aria-hidden />}
        onClick={() => void attempt(() => mark({ input: { moveId, read: unread } }))}
      >
        Mark as {unread ? 'read' : 'unread'}
      </Button>
    </Group>
  );
}

export function MarkAllButton({ unreadCount }: { unreadCount: number }) {
  const [, markAll] = useNewsletterMarkAllReadMutation();
  const { attempt, problem } = useAttempt();
  async function run() {
    if (await attempt(() => markAll({}))) announce('Every card is marked as read');
  }
  return (
    <>
      <Problem>{problem && `Not marked. ${problem}`}</Problem>
      <Button
        variant="default"
        disabled={unreadCount === 0}
        leftSection={<IconChecks size={16} aria-hidden />}
        onClick={() => void run()}
      >
        Mark all read
      </Button>
    </>
  );
}
