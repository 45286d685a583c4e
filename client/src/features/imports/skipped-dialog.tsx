import { Modal } from '@mantine/core';
import { useImportSkippedQuery, type ImportRowFragment } from '../../api/generated.ts';
import { Loaded } from '../../ui/loaded.tsx';
import classes from './imports.module.css';
import { SkippedRows } from './skipped-rows.tsx';

export function SkippedDialog({ row, onClose }: { row: ImportRowFragment; onClose: () => void }) {
  const query = useImportSkippedQuery({ variables: { id: row.id } });
  return (
    <Modal
      opened
      size="xl"
      onClose={onClose}
      title={row.fileName}
      classNames={{ title: classes.text }}
      closeButtonProps={{ 'aria-label': 'Close' }}
    >
      <Loaded query={query} what="the skipped rows">
        {({ node }) =>
          node?.__typename === 'TradeImport' ? (
            <SkippedRows {...node} />
          ) : (
            'This import has been undone.'
          )
        }
      </Loaded>
    </Modal>
  );
}
