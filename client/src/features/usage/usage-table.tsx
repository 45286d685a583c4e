import { Group, Title } from '@mantine/core';
import { useMemo } from 'react';
import type { ShareFragment } from '../../api/generated.ts';
import { Cost, Tokens } from '../../finance/cost.tsx';
import { Quantity } from '../../finance/numbers.tsx';
import { CsvButton } from '../../ui/csv-button.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';

type Part = 'Month' | 'Role' | 'Agent' | 'User';
/** With an id where two can have the same name. */
type Share = Pick<ShareFragment, 'name' | 'usage'> & { id?: string };

const figure = (header: string, cell: Column<Share>['cell']): Column<Share> => ({
  header,
  cell,
  meta: { numeric: true, width: '15%' },
});

const FIGURES = [
  figure('Model calls', ({ row }) => <Quantity value={row.original.usage.modelCalls} />),
  figure('Reused', ({ row }) => <Quantity value={row.original.usage.reusedReplies} />),
  figure('Tokens in', ({ row }) => <Tokens usage={row.original.usage} of="inputTokens" />),
  figure('Tokens out', ({ row }) => <Tokens usage={row.original.usage} of="outputTokens" />),
];

const columnsOf = (part: Part, nameOf: (name: string) => string): Column<Share>[] => [
  { header: part, meta: { wide: true }, cell: ({ row }) => <b>{nameOf(row.original.name)}</b> },
  ...FIGURES,
  {
    header: 'Cost',
    meta: { numeric: true, wide: true, width: '20%' },
    cell: ({ row }) => <Cost usage={row.original.usage} />,
  },
];

const csvRow = (part: Part, { name, usage }: Share) => ({
  [part]: name,
  Calls: usage.modelCalls,
  Reused: usage.reusedReplies,
  'Tokens in': usage.inputTokens,
  'Tokens out': usage.outputTokens,
  Cost: usage.cost?.amount ?? null,
  'Cost at least': usage.costFloor?.amount ?? null,
  Currency: (usage.cost ?? usage.costFloor)?.currency ?? null,
});

interface Props {
  part: Part;
  shares: Share[];
  /** Must keep its identity between renders. */
  nameOf: (name: string) => string;
  /** Begins the name of its CSV file. */
  file: string;
}

export function UsageTable({ part, shares, nameOf, file }: Props) {
  const columns = useMemo(() => columnsOf(part, nameOf), [part, nameOf]);
  const title = `By ${part.toLowerCase()}`;
  return (
    <div>
      <Group justify="space-between" mb="xs">
        <Title order={3}>{title}</Title>
        <CsvButton
          name={`${file}-by-${part.toLowerCase()}`}
          rows={async () => shares.map((share) => csvRow(part, share))}
        />
      </Group>
      <DataTable
        label={title}
        columns={columns}
        rows={shares}
        rowId={({ id, name }) => id ?? name}
      />
    </div>
  );
}
