import { SimpleGrid } from '@mantine/core';
import type { RecordScorecardFragment } from '../../api/generated.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Percent, Quantity } from '../numbers.tsx';
import { Rate } from './estimates.tsx';
import classes from './record.module.css';

type Bin = RecordScorecardFragment['calibration'][number];

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const x = (share: number) => 52 + share * 260;
const y = (share: number) => 230 - share * 220;

function Plot({ bins }: { bins: Bin[] }) {
  const most = Math.max(...bins.map(({ calls }) => calls));
  return (
    <svg className={classes.plot} viewBox="0 0 330 268">
      <title>Calibration plot: how often calls proved right, against their confidence</title>
      {TICKS.map((tick) => (
        <g key={tick}>
          <line x1={x(0)} x2={x(1)} y1={y(tick)} y2={y(tick)} />
          <text x={x(0) - 6} y={y(tick) + 4} textAnchor="end">
            {tick * 100}%
          </text>
          <text x={x(tick)} y={y(0) + 16} textAnchor="middle">
            {tick * 100}%
          </text>
        </g>
      ))}
      <text x={x(0.5)} y={y(0) + 34} textAnchor="middle">
        Stated confidence
      </text>
      <text transform={`translate(10 ${y(0.5)}) rotate(-90)`} textAnchor="middle">
        Proved right
      </text>
      <line data-ideal x1={x(0)} y1={y(0)} x2={x(1)} y2={y(1)} />
      {bins.map(({ from, calls, confidence, hitRate: { value, interval } }) => (
        <g key={from} transform={`translate(${x(confidence)})`}>
          {interval && <line data-interval y1={y(interval.low)} y2={y(interval.high)} />}
          <circle cy={y(value)} r={3 + 4 * Math.sqrt(calls / most)} />
        </g>
      ))}
    </svg>
  );
}

const meta = { numeric: true };

const COLUMNS: Column<Bin>[] = [
  {
    header: 'Confidence',
    cell: ({ row }) => <Percent value={row.original.confidence} decimals={0} />,
  },
  { header: 'Calls', meta, cell: ({ row }) => <Quantity value={row.original.calls} /> },
  { header: 'Proved right', meta, cell: ({ row }) => <Rate of={row.original.hitRate} /> },
];

export function Calibration({ name, bins }: { name: string; bins: Bin[] }) {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} style={{ alignItems: 'start' }}>
      <Plot bins={bins} />
      <DataTable label={`${name}, by confidence`} columns={COLUMNS} rows={bins} />
    </SimpleGrid>
  );
}
