import { Anchor, Stack } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useMemo, useState } from 'react';
import { useFeedRevision } from '../../api/feed.tsx';
import { usePastImportsQuery, type ImportRowFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { rowsText } from './import-words.ts';
import classes from './imports.module.css';
import { SkippedDialog } from './skipped-dialog.tsx';
import { UndoButton, type OnUndone } from './undo-button.tsx';

const PAGE_SIZE = 10;

function columnsOf(
  open: (row: ImportRowFragment) => void,
  onUndone: OnUndone,
): Column<ImportRowFragment>[] {
  return [
    {
      header: 'File',
      meta: { wide: true },
      cell: ({ row: { original: row } }) => (
        <span className={classes.text}>
          {row.added + row.inherited === 0 ? (
            row.fileName
          ) : (
            <Link to="/journal" search={{ import: row.id }}>
              {row.fileName}
            </Link>
          )}
        </span>
      ),
    },
    {
      header: 'Imported',
      meta: { wide: true },
      cell: ({ row }) => formatInstant(row.original.createdAt),
    },
    {
      header: 'Account',
      cell: ({ row }) => (
        <span className={classes.text}>{row.original.accounts.slice(0, 3).join(', ')}</span>
      ),
    },
    {
      header: 'Added',
      meta: { numeric: true },
      cell: ({ row }) => <Quantity value={row.original.added} />,
    },
    {
      header: 'Duplicates',
      meta: { numeric: true },
      cell: ({ row }) => <Quantity value={row.original.duplicates} />,
    },
    {
      header: 'Skipped',
      meta: { numeric: true },
      cell: ({ row: { original: row } }) =>
        row.skippedCount === 0 ? (
          <Quantity value={0} />
        ) : (
          <Anchor component="button" inherit onClick={() => open(row)}>
            {rowsText(row.skippedCount)}
          </Anchor>
        ),
    },
    {
      header: 'Action',
      meta: { numeric: true, wide: true },
      cell: ({ row }) => <UndoButton row={row.original} onUndone={onUndone} />,
    },
  ];
}

/** `onUndone` must stay the same function, or an open dialog would close. */
export function PastImports({ onUndone }: { onUndone: (id: string) => void }) {
  const query = useRefresh(
    usePastImportsQuery({ variables: usePage(PAGE_SIZE) }),
    useFeedRevision('TRADES'),
  );
  const [opened, open] = useState<ImportRowFragment | null>(null);
  const [outcome, setOutcome] = useState<string | null>(null);
  useAnnouncement(outcome);
  const columns = useMemo(
    () =>
      columnsOf(open, (id, text) => {
        setOutcome(text);
        onUndone(id);
      }),
    [onUndone],
  );
  return (
    <Panel title="Past imports">
      <Stack gap="md">
        {outcome && <Notice>{outcome}</Notice>}
        <Loaded query={query} what="your imports" height={60}>
          {({ tradeImports: page }) =>
            page.totalCount === 0 ? (
              <Nothing>
                None yet. Each file that you import is listed here, and can be undone.
              </Nothing>
            ) : (
              <>
                <DataTable
                  label="Past imports"
                  columns={columns}
                  rows={page.nodes}
                  rowId={({ id }) => id}
                />
                <Pager size={PAGE_SIZE} page={page} keepScroll />
              </>
            )
          }
        </Loaded>
      </Stack>
      {opened && <SkippedDialog row={opened} onClose={() => open(null)} />}
    </Panel>
  );
}
