import { SegmentedControl, Stack, Text } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { RecordEvidenceFragment, RecordFiguresFragment } from '../../api/generated.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { choicesOf } from '../../ui/filter-control.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { changeText, Percent, Quantity } from '../numbers.tsx';
import { nodeName } from '../vocabulary.ts';
import { BaselineTable } from './baseline-table.tsx';
import { Calibration } from './calibration.tsx';
import { Brier, Gain, Note, Rate } from './estimates.tsx';
import classes from './record.module.css';
import { BASELINES, DIMENSIONS } from './words.ts';

type Slice = RecordEvidenceFragment['slices'][number];

const CHOICES = choicesOf(DIMENSIONS);

const nameOf = ({ dimension, name }: Slice) =>
  dimension === 'ACTION' || dimension === 'MODEL' ? name : nodeName(name.toLowerCase());

function figure(header: string, cell: (card: Slice['scorecard']) => ReactNode): Column<Slice> {
  return { header, meta: { numeric: true }, cell: ({ row }) => cell(row.original.scorecard) };
}

const rivals =
  (show: (figures: RecordFiguresFragment) => ReactNode) => (card: Slice['scorecard']) =>
    card.comparisons.map(({ baseline, figures }) => (
      <Note key={baseline}>
        {BASELINES[baseline]} {show(figures)}
      </Note>
    ));

const COLUMNS: Column<Slice>[] = [
  { header: 'Group', meta: { wide: true }, cell: ({ row }) => <b>{nameOf(row.original)}</b> },
  figure('Hit rate', ({ figures }) => <Rate of={figures.hitRate} />),
  figure(
    'Baseline hit rates',
    rivals(({ hitRate }) => <Percent value={hitRate.value} decimals={0} />),
  ),
  figure('Mean alpha', ({ figures }) => <Gain judged of={figures.meanAlpha} />),
  figure(
    'Baseline alphas',
    rivals(({ meanAlpha }) => changeText(meanAlpha.value)),
  ),
  figure('Brier score', ({ figures }) => <Brier of={figures.brier} />),
  figure('Calls', ({ figures, independentCalls }) => (
    <>
      <Quantity value={figures.calls} />
      <Note>
        <Quantity value={independentCalls} /> independent
      </Note>
    </>
  )),
];

export function Breakdown({ slices }: { slices: Slice[] }) {
  const { by = 'ACTION' } = useSearch({ strict: false });
  const setSearch = useSetSearch();
  const shown = slices.filter(({ dimension }) => dimension === by);
  const control = (
    <SegmentedControl
      aria-label="Group the calls by"
      size="xs"
      data={CHOICES}
      value={by}
      onChange={(chosen) => void setSearch({ by: chosen })}
    />
  );
  return (
    <Panel
      title="Where it does well and badly"
      hint="Among many groups, one will look good by luck alone."
      aside={control}
    >
      <Stack gap="xs" className={classes.figures}>
        {by === 'ANALYST' && (
          <Text size="sm" c="dimmed">
            Each stance is scored as if it had been the call: bullish as BUY, bearish as SELL.
          </Text>
        )}
        <DataTable label={`Calls by ${by.toLowerCase()}`} columns={COLUMNS} rows={shown} />
        {shown.map((slice) => (
          <Fold
            key={slice.name}
            name={encodeURIComponent(`${by}-${slice.name}`)}
            label={`${nameOf(slice)}: leads and calibration`}
          >
            <Stack>
              <BaselineTable name={nameOf(slice)} card={slice.scorecard} />
              <Calibration name={nameOf(slice)} bins={slice.scorecard.calibration} />
            </Stack>
          </Fold>
        ))}
      </Stack>
    </Panel>
  );
}
