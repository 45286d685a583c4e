import { Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { BacktestReasonsFragment } from '../../api/generated.ts';
import { Money, Percent } from '../../finance/numbers.tsx';
import { Prose, ProsePoints } from '../../finance/prose.tsx';
import { nodeName, STANCES } from '../../finance/vocabulary.ts';
import { Fold } from '../../ui/fold.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './backtests.module.css';

function Report({ report }: { report: BacktestReasonsFragment['reports'][number] }) {
  const { agent, status, stance, confidence, summary, points, figures } = report;
  return (
    <Stack component="article" gap="xs" className={classes.report} aria-label={nodeName(agent)}>
      <Group gap="xs">
        <Title order={3}>{nodeName(agent)}</Title>
        {stance && !['bull', 'bear'].includes(agent) && <Tag {...STANCES[stance]} />}
        {status === 'NO_DATA' && <Tag label="No data" />}
        {status === 'FAILED' && <Tag label="Failed" tone="loss" />}
        {confidence !== null && (
          <Text size="xs" c="dimmed" ml="auto">
            Conviction <Percent value={confidence} decimals={0} />
          </Text>
        )}
      </Group>
      <Text size="sm" c={status === 'COMPLETED' ? undefined : 'dimmed'}>
        <Prose text={summary} figures={figures} field="summary" />
      </Text>
      {points.length > 0 && (
        <Fold name={agent} label={`Points (${points.length})`}>
          <ProsePoints points={points} figures={figures} field="points" />
        </Fold>
      )}
    </Stack>
  );
}

export function Reasoning({ reasoning }: { reasoning: BacktestReasonsFragment }) {
  const { thesis, figures, stop, target, riskFlags, reports } = reasoning;
  return (
    <>
      <Panel
        title="The manager and the gate"
        hint="Against the backtest's own account, as it stood at that close."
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
              <Report key={report.agent} report={report} />
            ))}
        </SimpleGrid>
      </Panel>
    </>
  );
}
