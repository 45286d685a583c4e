import { Anchor, Button, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { useFeedRevision } from '../../api/feed.tsx';
import { usePastImportsQuery, type ImportRowFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { rowsText } from './import-words.ts';
import classes from './imports.module.css';
import { SkippedDialog } from './skipped-dialog.tsx';
import { UndoDialog } from './undo-dialog.tsx';

const PAGE_SIZE = 10;

interface Opened {
  dialog: 'undo' | 'skipped';
  row: ImportRowFragment;
}

function columnsOf(open: (opened: Opened) => void): Column<ImportRowFragment>[] {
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
    { header: 'Imported', cell: ({ row }) => formatInstant(row.original.createdAt) },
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
      header: 'Already there',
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
          <Anchor component="button" inherit onClick={() => open({ dialog: 'skipped', row })}>
            {rowsText(row.skippedCount)}
          </Anchor>
        ),
    },
    {
      header: 'Undo',
      meta: { numeric: true },
      cell: ({ row: { original: row } }) => (
        <Button
          variant="default"
          size="compact-xs"
          aria-label={`Undo ${row.fileName}`}
          onClick={() => open({ dialog: 'undo', row })}
        >
          Undo
        </Button>
      ),
    },
  ];
}

export function PastImports({ onUndone }: { onUndone: (id: string) => void }) {
  const query = useRefresh(
    usePastImportsQuery({ variables: usePage(PAGE_SIZE) }),
    useFeedRevision('TRADES'),
  );
  const [opened, open] = useState<Opened | null>(null);
  const [columns] = useState(() => columnsOf(open));
  const [outcome, setOutcome] = useState<string | null>(null);
  useAnnouncement(outcome);
  const close = () => open(null);
  return (
    <Panel title="Past imports">
      <Stack gap="md">
        {outcome && <Notice>{outcome}</Notice>}
        <Loaded query={query} what="your imports" height={60}>
          {({ tradeImports: page }) =>
            page.totalCount === 0 ? (
              <Text size="sm" c="dimmed">
                None yet. Each file that you import is listed here, and can be undone.
              </Text>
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
      {opened?.dialog === 'skipped' && <SkippedDialog row={opened.row} onClose={close} />}
      {opened?.dialog === 'undo' && (
        <UndoDialog
          row={opened.row}
          onClose={close}
          onUndone={(text) => {
            setOutcome(text);
            onUndone(opened.row.id);
            close();
          }}
        />
      )}
    </Panel>
  );
}
