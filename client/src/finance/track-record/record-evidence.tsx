import { Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RecordEvidenceFragment } from '../../api/generated.ts';
import { Panel } from '../../ui/panel.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Quantity, quantityText } from '../numbers.tsx';
import { BaselineTable } from './baseline-table.tsx';
import { Breakdown } from './breakdown.tsx';
import { Calibration } from './calibration.tsx';
import { ForecastPanel } from './forecast-panel.tsx';
import { GatePanel } from './gate-panel.tsx';
import classes from './record.module.css';
import { VERDICTS } from './words.ts';

interface Props {
  record: RecordEvidenceFragment;
  /** What kind of record it is. */
  tags?: ReactNode;
  /** More `Stat`s, for the calls that have no grade. */
  counts?: ReactNode;
  /** The calls themselves, which come before the finer statistics. */
  children?: ReactNode;
}

function Answer({ record, tags, counts }: Props) {
  const { verdict, answer, graded, overall, callsNeeded, cutShort, withoutBenchmark } = record;
  const aside = (
    <Group gap="xs">
      {tags}
      <Tag {...VERDICTS[verdict]} />
    </Group>
  );
  return (
    <Panel title="Is this any good?" aside={aside}>
      <Stack>
        <Text className={classes.answer}>{answer}</Text>
        <Stats>
          <Stat label="Graded" hint={cutShort > 0 && `${cutShort} only until the prices stopped`}>
            <Quantity value={graded} />
          </Stat>
          <Stat
            label="Independent BUYs or SELLs"
            hint={`of about ${quantityText(callsNeeded)} needed`}
          >
            <Quantity value={overall?.independentTrades ?? 0} />
          </Stat>
          {counts}
          {withoutBenchmark > 0 && (
            <Stat label="No benchmark" hint="graded, but with no alpha to score">
              <Quantity value={withoutBenchmark} />
            </Stat>
          )}
        </Stats>
      </Stack>
    </Panel>
  );
}

/** The answer in one sentence, and then the evidence for it. */
export function RecordEvidence(props: Props) {
  const { record } = props;
  const { overall } = record;
  return (
    <>
      <Answer {...props} />
      {overall && (
        <Panel
          title="Against the baselines"
          hint="The desk beside simple rules, on the same stocks and days. Plain momentum buys what rose over three months, and sells what fell."
        >
          <BaselineTable name="The desk" card={overall} />
          <Text size="xs" c="dimmed" mt="sm">
            Hit rate is the share of calls that proved right, where calls that overlap count for
            less. HOLDs are seldom right, which pulls it down. Alpha is what following a call gained
            on the benchmark, and a HOLD gains nothing. The Brier score is how far the confidence
            was from what came: lower is better, and always saying 50% scores 0.250, but doubting
            one’s HOLDs lowers it without any skill. A range is a 95% interval; too few calls give
            none.
          </Text>
        </Panel>
      )}
      {props.children}
      {overall && (
        <>
          <Panel
            title="Does its confidence mean anything?"
            hint="Honest confidence lies on the dashed line; below it is overconfidence."
          >
            <Calibration name="The desk" bins={overall.calibration} />
          </Panel>
          <Breakdown slices={record.slices} />
        </>
      )}
      {(record.graded > 0 || record.forecasts.length > 0) && (
        <SimpleGrid cols={{ base: 1, lg: 2 }}>
          <GatePanel record={record} />
          <ForecastPanel forecasts={record.forecasts} />
        </SimpleGrid>
      )}
    </>
  );
}
