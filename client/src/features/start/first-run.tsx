import { Button, Group, Stack } from '@mantine/core';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { useState } from 'react';
import { useClient } from 'urql';
import { useDesk } from '../../api/desk.ts';
import {
  MoveExampleDocument,
  useAnalysisStartMutation,
  useMoveExplainMutation,
  type MoveExampleQuery,
  type MoveExampleQueryVariables,
  type RunKind,
} from '../../api/generated.ts';
import { useStartRun, type Answer } from '../../finance/use-start-run.ts';
import { Notice } from '../../ui/notice.tsx';

const LABELS: Record<RunKind, { real: string; demo: string }> = {
  EXPLAIN: { real: 'Explain a real move', demo: 'Explain a demo move' },
  ANALYZE: { real: 'Decide on a real stock', demo: 'Decide on a demo stock' },
};

const NO_STOCK: Answer = {
  data: {
    result: { __typename: 'NotFoundError', message: 'The market source has no stock to offer.' },
  },
};

/** One click to a run. The example is sought only then, since that can call a provider. */
export function FirstRun({ kind }: { kind: RunKind }) {
  const client = useClient();
  const hasRealMarket = useDesk().marketSource !== null;
  const [, moveExplain] = useMoveExplainMutation();
  const [, analysisStart] = useAnalysisStartMutation();
  const { start, starting, problem } = useStartRun();
  const [triedDemo, setTriedDemo] = useState(false);

  async function request(simulated: boolean): Promise<Answer> {
    setTriedDemo(simulated);
    const { data, error } = await client.query<MoveExampleQuery, MoveExampleQueryVariables>(
      MoveExampleDocument,
      { simulated },
      { requestPolicy: 'network-only' },
    );
    if (error) return { error };
    if (!data?.moveExample) return NO_STOCK;
    const {
      date,
      instrument: { symbol },
    } = data.moveExample;
    return kind === 'EXPLAIN'
      ? moveExplain({ input: { symbol, date } })
      : analysisStart({ input: { symbols: [symbol] } });
  }

  const button = (simulated: boolean, leading: boolean) => (
    <Button
      flex="auto"
      variant={leading ? 'filled' : 'default'}
      leftSection={leading && <IconPlayerPlayFilled size={14} aria-hidden />}
      loading={starting && triedDemo === simulated}
      onClick={() => void start(() => request(simulated))}
    >
      {LABELS[kind][simulated ? 'demo' : 'real']}
    </Button>
  );
  const realFailed = problem !== null && !triedDemo;
  return (
    <Stack gap="sm">
      {problem && (
        <Notice kind="failure" title="The run did not start">
          {problem.message} {realFailed && 'The demo market needs no network, so try that.'}
        </Notice>
      )}
      <Group gap="xs">
        {hasRealMarket && button(false, !realFailed)}
        {button(true, !hasRealMarket || realFailed)}
      </Group>
    </Stack>
  );
}
