import { useImportSkippedQuery, type ImportRowFragment } from '../../api/generated.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';

import { SkippedRows } from './skipped-rows.tsx';

export function SkippedDialog({ row, onClose }: { row: ImportRowFragment; onClose: () => void }) {
  const query = useImportSkippedQuery({ variables: { id: row.id } });
  return (
    <Dialog title={row.fileName} size="lg" onClose={onClose}>
      <Loaded query={query} what="the skipped rows">
        {({ node }) =>
          node?.__typename === 'TradeImport' ? (
            <SkippedRows {...node} />
          ) : (
            'This import has been undone.'
          )
        }
      </Loaded>
    </Dialog>
  );
}
