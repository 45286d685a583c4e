import { SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useDesk } from '../../api/desk.ts';
import type { FactFragment } from '../../api/generated.ts';
import { Percent } from '../../finance/numbers.tsx';
import { Prose } from '../../finance/prose.tsx';
import { nodeName } from '../../finance/vocabulary.ts';
import { Meter } from '../../ui/meter.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ForecastMethod, Posts } from './analyst-grounds.tsx';
import { ReportSlot, type Research } from './report-slot.tsx';

const SIDES = [
  { side: 'bull', tone: 'gain' },
  { side: 'bear', tone: 'loss' },
] as const;

/** One line for the steps that the run's depth leaves out. */
function NotRecorded({ names }: { names: string[] }) {
  if (names.length === 0) return null;
  return (
    <Nothing>
      <b>{names.join(', ')}:</b> Not recorded. This run’s depth does not include{' '}
      {names.length === 1 ? 'it' : 'them'}.
    </Nothing>
  );
}

export function Debate({ steps, reports }: Research) {
  const stepOf = (name: string) => steps.find(({ node }) => node === name);
  const reportOf = (name: string) => reports.find(({ agent }) => agent === name);
  if (!stepOf('bull') && stepOf('manager')?.startedAt) {
    return (
      <Panel title="Bull against bear" untitled>
        <NotRecorded names={['Bull against bear', nodeName('judge')]} />
      </Panel>
    );
  }
  if (!stepOf('bull')?.startedAt) return null;
  const judge = stepOf('judge');
  return (
    <Panel title="Bull against bear" hint="Both argue from the same research.">
      <Stack gap="sm">
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
          {SIDES.map(({ side, tone }) => {
            const step = stepOf(side);
            const ruling = reportOf('judge')?.ruling?.[side];
            const strength = ruling?.strength ?? reportOf(side)?.confidence ?? null;
            return (
              step && (
                <ReportSlot key={side} step={step} reports={reports}>
                  {strength !== null && <Meter value={strength} tone={tone} />}
                  {ruling && (
                    <Text size="sm">
                      <b>
                        Judge’s strength <Percent value={ruling.strength} decimals={0} />.
                      </b>{' '}
                      <Prose
                        text={ruling.verdict}
                        figures={reportOf('judge')?.figures ?? []}
                        field={`ruling.${side}.verdict`}
                      />
                    </Text>
                  )}
                </ReportSlot>
              )
            );
          })}
        </SimpleGrid>
        {judge ? (
          <ReportSlot step={judge} reports={reports} />
        ) : (
          <NotRecorded names={[nodeName('judge')]} />
        )}
      </Stack>
    </Panel>
  );
}

export function AnalystReports({ steps, reports, facts }: Research & { facts: FactFragment[] }) {
  const analysts = useDesk().depthPlans.at(-1)?.analysts ?? [];
  const slots = steps.filter(({ node }) => analysts.includes(node));
  if (!slots.some(({ startedAt }) => startedAt)) return null;
  const grounds: Record<string, ReactNode> = {
    sentiment: <Posts facts={facts} />,
    forecast: <ForecastMethod facts={facts} />,
  };
  const absent = analysts.filter((name) => !slots.some(({ node }) => node === name));
  return (
    <Panel title="Analysts’ reports">
      <Stack gap="sm">
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
          {slots.map((step) => (
            <ReportSlot
              key={step.node}
              step={step}
              reports={reports}
              grounds={step.finishedAt && grounds[step.node]}
            />
          ))}
        </SimpleGrid>
        <NotRecorded names={absent.map(nodeName)} />
      </Stack>
    </Panel>
  );
}
