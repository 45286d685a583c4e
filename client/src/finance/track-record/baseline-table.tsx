import { Text } from '@mantine/core';
import type { RecordFiguresFragment, RecordScorecardFragment } from '../../api/generated.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Percent, Quantity } from '../numbers.tsx';
import { Brier, Gain, Note, Rate } from './estimates.tsx';
import classes from './record.module.css';
import { BASELINES, LEANS } from './words.ts';

interface Row {
  name: string;
  figures: RecordFiguresFragment;
  leads?: RecordScorecardFragment['comparisons'][number];
}

const meta = { numeric: true };

const COLUMNS: Column<Row>[] = [
  {
    header: 'Whose calls',
    meta: { wide: true },
    cell: ({ row }) => (
      <Text span size="sm" fw={row.original.leads ? undefined : 650}>
        {row.original.name}
      </Text>
    ),
  },
  {
    header: 'Right',
    meta,
    cell: ({ row: { original } }) => (
      <>
        <Quantity value={original.figures.hits} /> of <Quantity value={original.figures.calls} />
        <Note>
          <Percent value={original.figures.holdShare} decimals={0} /> HOLDs
        </Note>
      </>
    ),
  },
  { header: 'Hit rate', meta, cell: ({ row }) => <Rate of={row.original.figures.hitRate} /> },
  { header: 'Mean alpha', meta, cell: ({ row }) => <Gain of={row.original.figures.meanAlpha} /> },
  {
    header: 'Brier score',
    meta,
    cell: ({ row: { original } }) => (
      <>
        <Brier of={original.figures.brier} />
        {original.leads?.brierLead && <Note>lead: {LEANS[original.leads.brierLead.lean]}</Note>}
      </>
    ),
  },
  {
    header: 'Desk’s lead: hit rate',
    meta,
    cell: ({ row: { original } }) =>
      original.leads && <Gain judged ofShares of={original.leads.hitRateLead} />,
  },
  {
    header: 'Desk’s lead: alpha',
    meta,
    cell: ({ row: { original } }) =>
      original.leads && <Gain judged of={original.leads.alphaLead} />,
  },
];

export function BaselineTable({ name, card }: { name: string; card: RecordScorecardFragment }) {
  const rivals = card.comparisons.map((leads) => ({
    name: BASELINES[leads.baseline],
    figures: leads.figures,
    leads,
  }));
  return (
    <div className={classes.figures}>
      <DataTable
        label={`${name} against the baselines`}
        columns={COLUMNS}
        rows={[{ name, figures: card.figures }, ...rivals]}
      />
    </div>
  );
}
