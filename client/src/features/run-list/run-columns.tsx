import { Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { RunRowFragment } from '../../api/generated.ts';
import { Cost } from '../../finance/cost.tsx';
import { formatDay, formatInstant } from '../../finance/dates.ts';
import { RunLabels } from '../../finance/labels.tsx';
import { DEPTHS, OUTLOOKS, RUN_KINDS } from '../../finance/vocabulary.ts';
import type { Column } from '../../ui/data-table.tsx';
import { RunOutcome } from './run-outcome.tsx';

const ONE_LINE = { whiteSpace: 'nowrap' };

function questionOf({ kind, date, depth, outlook, replay, asOf }: RunRowFragment): string {
  const parts = [
    RUN_KINDS[kind],
    date && formatDay(date),
    depth && DEPTHS[depth],
    outlook && OUTLOOKS[outlook],
    replay && `as of ${formatInstant(asOf)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** By the practice clock where it ran on one. A replay keeps only the real time of its asking. */
export const askedAt = ({ practice, replay, asOf, createdAt }: RunRowFragment) =>
  practice && !replay ? asOf : createdAt;

function Subject({ run }: { run: RunRowFragment }) {
  return (
    <>
      <Link to="/runs/$id" params={{ id: run.id }}>
        <b>{run.symbols.join(', ')}</b>
      </Link>
      <Group gap={4} mt={2}>
        <Text size="xs" c="dimmed" mr={4}>
          {questionOf(run)}
        </Text>
        <Group gap={4}>
          <RunLabels run={run} />
        </Group>
      </Group>
    </>
  );
}

/** The ids of those that sort are the API's `RunSort`. */
export const RUN_COLUMNS: Column<RunRowFragment>[] = [
  {
    id: 'SYMBOL',
    accessorFn: ({ symbols }) => symbols,
    sortDescFirst: false,
    header: 'Run',
    meta: { wide: true, width: '33%' },
    cell: ({ row }) => <Subject run={row.original} />,
  },
  { header: 'Result', meta: { wide: true }, cell: ({ row }) => <RunOutcome run={row.original} /> },
  {
    id: 'COST',
    accessorFn: ({ usage }) => usage.cost,
    sortDescFirst: true,
    header: 'Cost',
    meta: { wide: true, numeric: true },
    cell: ({ row: { original: run } }) =>
      run.engine === 'MODEL' && (
        <Text size="xs" c="dimmed" style={ONE_LINE}>
          <Cost usage={run.usage} />
        </Text>
      ),
  },
  {
    id: 'CREATED_AT',
    accessorFn: ({ createdAt }) => createdAt,
    sortDescFirst: true,
    header: 'Asked',
    meta: { numeric: true },
    cell: ({ row: { original: run } }) => (
      <Text size="xs" c="dimmed" style={ONE_LINE}>
        {formatInstant(askedAt(run))}
        {run.practice && run.replay && ', real time'}
      </Text>
    ),
  },
];
