import { Button, Group, Text } from '@mantine/core';
import { IconChecks, IconMail, IconMailOpened } from '@tabler/icons-react';
import type { CombinedError } from 'urql';
import { errorText } from '../../api/error-text.ts';
import {
  useNewsletterMarkAllReadMutation,
  useNewsletterMarkMutation,
  type NewsletterMarkMutation,
} from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';
import { colorOf } from '../../ui/theme.ts';

type Reading = NewsletterMarkMutation['newsletterMark'];

function Failure({ result, error }: { result?: Reading; error?: CombinedError }) {
  const text = error ? errorText(error) : result && 'message' in result && result.message;
  return (
    text && (
      <Text role="alert" size="xs" c={colorOf('loss')}>
        Not marked. {text}
      </Text>
    )
  );
}

export function MarkButton({ moveId, unread }: { moveId: string; unread: boolean }) {
  const [{ data, error }, mark] = useNewsletterMarkMutation();
  const Icon = unread ? IconMailOpened : IconMail;
  return (
    <Group gap="xs">
      <Failure result={data?.newsletterMark} error={error} />
      <Button
        variant="default"
        size="xs"
        leftSection={<Icon size={14} aria-hidden />}
        onClick={() => void mark({ input: { moveId, read: unread } })}
      >
        Mark as {unread ? 'read' : 'unread'}
      </Button>
    </Group>
  );
}

export function MarkAllButton({ unreadCount }: { unreadCount: number }) {
  const [{ data, error }, markAll] = useNewsletterMarkAllReadMutation();
  async function run() {
    const result = await markAll({});
    if (result.data?.newsletterMarkAllRead.__typename === 'NewsletterReading')
      announce('Every card is marked as read');
  }
  return (
    <>
      <Failure result={data?.newsletterMarkAllRead} error={error} />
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
