import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useFocusReturn } from '@mantine/hooks';
import { useState } from 'react';
import { errorText } from '../../api/error-text.ts';
import { useHistoryDeleteMutation, type RunRowFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { announce } from '../../ui/announcer.tsx';
import { Notice } from '../../ui/notice.tsx';

interface Props {
  run: RunRowFragment;
  onClose: () => void;
  onDeleted: () => void;
}

export function DeleteDialog({ run, onClose, onDeleted }: Props) {
  const [{ fetching }, deleteRun] = useHistoryDeleteMutation();
  const [problem, setProblem] = useState<string | null>(null);
  const returnFocus = useFocusReturn({ opened: true });

  function keep() {
    onClose();
    returnFocus();
  }

  async function confirm() {
    const { data, error } = await deleteRun({ id: run.id });
    const result = data?.result;
    // One that is already gone was deleted in another tab.
    if (result?.__typename === 'RunDeletion' || result?.__typename === 'NotFoundError') {
      announce('The run was deleted');
      onDeleted();
      return;
    }
    const message = result?.message ?? errorText(error);
    setProblem(message);
    announce(message);
  }

  return (
    <Modal.Root opened onClose={keep} centered>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Body>
          <Stack gap="sm">
            <Modal.Title fw={650}>Delete the run on {run.symbols.join(', ')}?</Modal.Title>
            <Text size="sm">
              It was asked for on {formatInstant(run.createdAt)}. Its decisions, chats, coaching,
              memories and prompts go for good. Shared moves and drafts stay, and what it cost still
              counts.
              {run.decisions.length > 0 &&
                ' Its calls stay in your track record, with their actions, confidence and grades.'}
            </Text>
            {problem && <Notice kind="failure">{problem}</Notice>}
            <Group justify="flex-end" gap="xs">
              <Button variant="default" data-autofocus onClick={keep}>
                Keep it
              </Button>
              <Button loading={fetching} onClick={() => void confirm()}>
                Delete
              </Button>
            </Group>
          </Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
