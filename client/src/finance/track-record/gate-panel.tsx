import { Stack, Text } from '@mantine/core';
import type { RecordEvidenceFragment, RecordGateFragment } from '../../api/generated.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Percent, Quantity } from '../numbers.tsx';
import { Gain } from './estimates.tsx';
import { RISK_RULES } from './words.ts';

const meta = { numeric: true };

const COLUMNS: Column<RecordGateFragment>[] = [
  {
    header: 'Rule',
    meta: { wide: true },
    cell: ({ row: { original } }) => (original.rule ? RISK_RULES[original.rule] : 'Every rule'),
  },
  { header: 'Helped', meta, cell: ({ row }) => <Quantity value={row.original.saved} /> },
  { header: 'Hurt', meta, cell: ({ row }) => <Quantity value={row.original.cost} /> },
  { header: 'Alpha saved', meta, cell: ({ row }) => <Gain judged of={row.original.effect} /> },
];

export function GatePanel({ record }: { record: RecordEvidenceFragment }) {
  const { gate, gateRules, overall, finalHoldShare } = record;
  return (
    <Panel title="The risk gate" hint="What an override saved or cost, against the manager’s call.">
      <Stack gap="sm">
        <Text size="sm">
          {gate ? (
            <>
              It overrode <Quantity value={gate.overrides} /> of{' '}
              <Quantity value={overall?.figures.calls} /> calls, which took the share of HOLDs from{' '}
              <Percent value={overall?.figures.holdShare} decimals={0} /> to{' '}
              <Percent value={finalHoldShare} decimals={0} />.
            </>
          ) : (
            'It overrode none of these calls.'
          )}
        </Text>
        {gate && (
          <DataTable
            label="Overrides"
            columns={COLUMNS}
            rows={gateRules.length === 1 ? gateRules : [gate, ...gateRules]}
          />
        )}
      </Stack>
    </Panel>
  );
}
