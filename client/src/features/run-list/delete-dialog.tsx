import { Button, Group, Text } from '@mantine/core';
import { useHistoryDeleteMutation, type RunRowFragment } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { formatInstant } from '../../finance/dates.ts';
import { announce } from '../../ui/announcer.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { askedAt } from './run-columns.tsx';

interface Props {
  run: RunRowFragment;
  onClose: () => void;
  onDeleted: () => void;
}

export function DeleteDialog({ run, onClose, onDeleted }: Props) {
  const [, deleteRun] = useHistoryDeleteMutation();
  const { attempt, busy, problem } = useAttempt();

  async function request() {
    const answer = await deleteRun({ id: run.id });
    // One that is already gone was deleted in another tab.
    const gone = answer.data?.result.__typename === 'NotFoundError';
    return gone ? { data: { result: { __typename: 'RunDeletion' } } } : answer;
  }

  async function confirm() {
    if (!(await attempt(request))) return;
    announce('The run was deleted');
    onDeleted();
  }

  return (
    <Dialog title={`Delete the run on ${run.symbols.join(', ')}?`} onClose={onClose}>
      <Text size="sm">
        It was asked for on {formatInstant(askedAt(run))}. Its decisions, chats, coaching, memories
        and prompts go for good. Shared moves and drafts stay, and what it cost still counts.
        {run.decisions.length > 0 &&
          ' Its calls stay in your track record, with their actions, confidence and grades.'}
      </Text>
      {problem && <Notice kind="failure">{problem}</Notice>}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" data-autofocus onClick={onClose}>
          Keep it
        </Button>
        <Button loading={busy} onClick={() => void confirm()}>
          Delete
        </Button>
      </Group>
    </Dialog>
  );
}
