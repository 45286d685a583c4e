import type { RecordEvidenceFragment } from '../../api/generated.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Panel } from '../../ui/panel.tsx';
import { counted, OUTLOOKS } from '../vocabulary.ts';
import { Gain, Note, Rate } from './estimates.tsx';

type Forecasts = RecordEvidenceFragment['forecasts'];

const meta = { numeric: true };

const COLUMNS: Column<Forecasts[number]>[] = [
  {
    header: 'Outlook',
    meta: { wide: true },
    cell: ({ row }) => (
      <>
        {OUTLOOKS[row.original.outlook]}
        <Note>{counted(row.original.calls, 'call')}</Note>
      </>
    ),
  },
  { header: 'Its error', meta, cell: ({ row }) => <Rate decimals={1} of={row.original.error} /> },
  {
    header: '“No change”',
    meta,
    cell: ({ row }) => <Rate decimals={1} of={row.original.noChangeError} />,
  },
  { header: 'Its lead', meta, cell: ({ row }) => <Gain judged of={row.original.lead} /> },
];

export function ForecastPanel({ forecasts }: { forecasts: Forecasts }) {
  return (
    <Panel title="The forecast" hint="How far it missed the return, beside forecasting no change.">
      {forecasts.length > 0 ? (
        <DataTable label="Forecast errors" columns={COLUMNS} rows={forecasts} />
      ) : (
        <Nothing>No forecast has reached the end of its outlook.</Nothing>
      )}
    </Panel>
  );
}
