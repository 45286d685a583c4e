import { SimpleGrid, Stack, Text } from '@mantine/core';
import type { BacktestReasonsFragment } from '../../api/generated.ts';
import { Money } from '../../finance/numbers.tsx';
import { Prose } from '../../finance/prose.tsx';
import { ReportCard } from '../../finance/report-card.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';

export function Reasoning({ reasoning }: { reasoning: BacktestReasonsFragment }) {
  const { thesis, figures, stop, target, riskFlags, reports } = reasoning;
  return (
    <>
      <Panel
        title="The manager and the gate"
        hint="Against the backtest’s own account, as it stood at that close."
      >
        <Stack gap="sm">
          <Text>
            <Prose text={thesis} figures={figures} field="thesis" />
          </Text>
          {stop && target && (
            <Text size="sm" c="dimmed">
              Stop <Money value={stop} />, target <Money value={target} />. A backtest places no
              order at either.
            </Text>
          )}
          {riskFlags.map(({ effect, message }) => (
            <Notice key={message} kind={effect === 'NOTICE' ? 'info' : 'caution'}>
              {message}
            </Notice>
          ))}
        </Stack>
      </Panel>
      <Panel title="Research">
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
          {reports
            .filter(({ agent }) => agent !== 'manager')
            .map((report) => (
              <ReportCard key={report.agent} agent={report.agent} report={report} />
            ))}
        </SimpleGrid>
      </Panel>
    </>
  );
}
