import { SimpleGrid, Stack, Text } from '@mantine/core';
import { Percent } from '../../finance/numbers.tsx';
import { Meter } from '../../ui/meter.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ReportSlot, type Research } from './report-slot.tsx';

const SIDES = [
  { side: 'bull', tone: 'gain' },
  { side: 'bear', tone: 'loss' },
] as const;

const ANALYSTS = new Set(['market', 'technical', 'fundamental', 'news', 'sentiment', 'forecast']);

export function Debate({ steps, reports }: Research) {
  const stepOf = (name: string) => steps.find(({ node }) => node === name);
  const reportOf = (name: string) => reports.find(({ agent }) => agent === name);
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
                      {ruling.verdict}
                    </Text>
                  )}
                </ReportSlot>
              )
            );
          })}
        </SimpleGrid>
        {judge && <ReportSlot step={judge} reports={reports} />}
      </Stack>
    </Panel>
  );
}

export function AnalystReports({ steps, reports }: Research) {
  const slots = steps.filter(({ node }) => ANALYSTS.has(node));
  if (!slots.some(({ startedAt }) => startedAt)) return null;
  return (
    <Panel title="Analysts’ reports">
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        {slots.map((step) => (
          <ReportSlot key={step.node} step={step} reports={reports} />
        ))}
      </SimpleGrid>
    </Panel>
  );
}
