import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { Needs, useMay } from '../../api/access.tsx';
import { useFactWithdrawMutation, type VouchedFactFragment } from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { formatInstant } from '../../finance/dates.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import { Tag } from '../../ui/tag.tsx';
import { useReviewRef } from './review-context.tsx';

function AddedFact({ fact }: { fact: VouchedFactFragment }) {
  const [, withdraw] = useFactWithdrawMutation();
  return (
    <Stack gap={2}>
      <Text size="sm" td={fact.withdrawnAt ? 'line-through' : undefined}>
        {fact.text}
      </Text>
      <Text size="xs" c="dimmed">
        <OutsideLink url={fact.url}>{fact.source}</OutsideLink> · added by{' '}
        {fact.author?.name ?? 'a former user'}, {formatInstant(fact.createdAt)}
      </Text>
      <Group mt={2}>
        {fact.withdrawnAt ? (
          <Tag label="Withdrawn" />
        ) : (
          <Needs scope="NEWSROOM">
            <ConfirmButton
              label="Withdraw"
              question="Withdraw this fact?"
              confirm="Withdraw"
              onConfirm={() => withdraw({ input: { id: fact.id } }).then(refusalIn)}
            >
              It stays on record. An approved draft that relies on it returns to pending.
            </ConfirmButton>
          </Needs>
        )}
      </Group>
    </Stack>
  );
}

export function AddedFacts({ facts }: { facts: VouchedFactFragment[] }) {
  if (facts.length === 0) return null;
  return (
    <Stack gap="xs">
      <Title order={3}>Added facts</Title>
      {facts.map((fact) => (
        <AddedFact key={fact.id} fact={fact} />
      ))}
    </Stack>
  );
}

export function AddFactButton({ moveId }: { moveId: string }) {
  const review = useReviewRef();
  if (!useMay('NEWSROOM')) return null;
  return (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconPlus size={14} aria-hidden />}
      onClick={() => review.current.open({ kind: 'fact', moveId })}
    >
      Add a fact
    </Button>
  );
}
