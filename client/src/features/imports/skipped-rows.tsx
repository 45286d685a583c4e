import { Group, Stack, Text, Title } from '@mantine/core';
import { useMemo } from 'react';
import type { ImportSkipFragment } from '../../api/generated.ts';
import { Quantity, quantityText } from '../../finance/numbers.tsx';
import { CsvButton } from '../../ui/csv-button.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { rowsText } from './import-words.ts';
import classes from './imports.module.css';

const SHOWN_REASONS = 12;
const SHOWN_LINES = 8;

interface Reason {
  reason: string;
  lines: number[];
}

function reasonsOf(skipped: ImportSkipFragment[]): Reason[] {
  const reasons = new Map<string, Reason>();
  for (const { line, reason } of skipped) {
    const group = reasons.get(reason) ?? { reason, lines: [] };
    group.lines.push(line);
    reasons.set(reason, group);
  }
  return [...reasons.values()].toSorted((one, other) => other.lines.length - one.lines.length);
}

const COLUMNS: Column<Reason>[] = [
  {
    header: 'Reason',
    meta: { wide: true },
    cell: ({ row }) => <span className={classes.text}>{row.original.reason}</span>,
  },
  {
    header: 'Rows',
    meta: { numeric: true },
    cell: ({ row }) => <Quantity value={row.original.lines.length} />,
  },
  {
    header: 'Lines',
    cell: ({
      row: {
        original: { lines },
      },
    }) => lines.slice(0, SHOWN_LINES).join(', ') + (lines.length > SHOWN_LINES ? ', …' : ''),
  },
];

export function SkippedRows({
  skipped,
  skippedCount,
}: {
  skipped: ImportSkipFragment[];
  skippedCount: number;
}) {
  const reasons = useMemo(() => reasonsOf(skipped), [skipped]);
  if (skippedCount === 0) return null;
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Title order={3}>Skipped rows</Title>
        <CsvButton
          name="skipped-rows"
          rows={async () => skipped.map(({ line, reason }) => ({ Line: line, Reason: reason }))}
        />
      </Group>
      <DataTable label="Skipped rows" columns={COLUMNS} rows={reasons.slice(0, SHOWN_REASONS)} />
      {reasons.length > SHOWN_REASONS && (
        <Text size="sm" c="dimmed">
          The download has the rows with {quantityText(reasons.length - SHOWN_REASONS)} rarer
          reasons too.
        </Text>
      )}
      {skippedCount > skipped.length && (
        <Text size="sm" c="dimmed">
          These are the first {quantityText(skipped.length)} of {rowsText(skippedCount)}.
        </Text>
      )}
    </Stack>
  );
}
