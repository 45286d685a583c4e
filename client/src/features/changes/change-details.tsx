import { Stack, Text } from '@mantine/core';
import type { ChangesFragment, ComparedCallFragment } from '../../api/generated.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Fold } from '../../ui/fold.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import shared from '../../ui/ui.module.css';
import { factRows, reportRows, verdictRows, type ChangeRow } from './change-rows.tsx';

export interface Comparison {
  previous: ComparedCallFragment;
  current: ComparedCallFragment;
  changes: ChangesFragment;
}

const COLUMNS: Column<ChangeRow>[] = [
  { header: 'What', meta: { wide: true, width: '46%' }, cell: ({ row }) => row.original.name },
  { header: 'Before', meta: { numeric: true }, cell: ({ row }) => row.original.before },
  { header: 'After', meta: { numeric: true }, cell: ({ row }) => row.original.after },
];

function FoldedRows({ name, title, rows }: { name: string; title: string; rows: ChangeRow[] }) {
  if (rows.length === 0) return null;
  return (
    <Fold name={`changed-${name}`} label={`${title} (${rows.length})`}>
      <DataTable label={title} columns={COLUMNS} rows={rows} rowId={({ id }) => id} />
    </Fold>
  );
}

export function ChangeDetails({ previous, current, changes }: Comparison) {
  const { verdict, reports, facts, newHeadlines } = changes;
  const inBoth = facts.filter(({ before, after }) => before && after);
  const inOne = facts.filter((fact) => !inBoth.includes(fact));
  return (
    <Stack gap={4} fz="sm">
      <FoldedRows name="verdict" title="Verdict" rows={verdictRows(verdict, previous, current)} />
      <FoldedRows name="reports" title="Reports" rows={reportRows(reports)} />
      <FoldedRows name="facts" title="Facts, largest move first" rows={factRows(inBoth)} />
      <FoldedRows name="coverage" title="Facts in only one run" rows={factRows(inOne)} />
      {newHeadlines.length > 0 && (
        <Fold name="changed-headlines" label={`New headlines (${newHeadlines.length})`}>
          <ul className={shared.points}>
            {newHeadlines.map(({ key, label, text, url }) => (
              <li key={key}>
                <OutsideLink url={url}>{text ?? ''}</OutsideLink>
                <Text size="xs" c="dimmed">
                  {label}
                </Text>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </Stack>
  );
}
