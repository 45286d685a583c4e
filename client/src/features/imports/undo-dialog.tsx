import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { errorText } from '../../api/error-text.ts';
import { useTradesImportUndoMutation, type ImportRowFragment } from '../../api/generated.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { tradesText } from './import-words.ts';
import classes from './imports.module.css';

interface Props {
  row: ImportRowFragment;
  onClose: () => void;
  /** With what it removed, in words. */
  onUndone: (outcome: string) => void;
}

export function UndoDialog({ row, onClose, onUndone }: Props) {
  const [{ fetching }, undo] = useTradesImportUndoMutation();
  const [problem, setProblem] = useState<string | null>(null);

  async function confirm() {
    const { data, error } = await undo({ id: row.id });
    const result = data?.tradesImportUndo;
    if (result?.__typename !== 'TradeImportDeletion')
      return setProblem(result?.message ?? errorText(error));
    const kept =
      result.kept > 0 ? ` Kept ${tradesText(result.kept)} that another import holds too.` : '';
    onUndone(`Removed ${tradesText(result.removed)} of ${row.fileName}.${kept}`);
  }

  return (
    <Modal
      opened
      onClose={onClose}
      title="Undo this import?"
      closeButtonProps={{ 'aria-label': 'Close' }}
    >
      <Stack gap="md">
        <Text size="sm" className={classes.text}>
          The trades from {row.fileName} leave your record, with your notes and corrections on them.
          Those that another import holds too will stay.
        </Text>
        {problem && <Notice kind="failure">{problem}</Notice>}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose} data-autofocus>
            Keep it
          </Button>
          <BusyButton variant="filled" size="sm" busy={fetching} onClick={() => void confirm()}>
            Undo the import
          </BusyButton>
        </Group>
      </Stack>
    </Modal>
  );
}
