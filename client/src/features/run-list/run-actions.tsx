import { ActionIcon, Text } from '@mantine/core';
import { IconRepeat, IconTrash } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { useRef, useState } from 'react';
import { errorText } from '../../api/error-text.ts';
import {
  useAnalysisStartMutation,
  useMoveExplainMutation,
  type RunRowFragment,
} from '../../api/generated.ts';
import { isActive } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';
import { colorOf } from '../../ui/theme.ts';

/** A replay keeps its instant; any other decision is made as of now. A double click starts one run. */
function useRunAgain(run: RunRowFragment) {
  const navigate = useNavigate();
  const [analysis, analyze] = useAnalysisStartMutation();
  const [explanation, explain] = useMoveExplainMutation();
  const [problem, setProblem] = useState<string | null>(null);
  const busy = useRef(false);

  async function start() {
    if (busy.current) return;
    busy.current = true;
    const { symbols, depth, outlook, date, personas, fresh } = run;
    const { data, error } = await (run.kind === 'ANALYZE'
      ? analyze({ input: { symbols, depth, outlook, fresh, asOf: run.replay ? run.asOf : null } })
      : explain({ input: { symbol: symbols[0] ?? '', date, personas, fresh } }));
    const result = data?.result;
    if (result?.__typename === 'Run') {
      await navigate({ to: '/runs/$id', params: { id: result.id } });
    } else {
      const message = result?.message ?? errorText(error);
      setProblem(message);
      announce(message);
    }
    busy.current = false;
  }

  return { start, problem, starting: analysis.fetching || explanation.fetching };
}

interface Props {
  run: RunRowFragment;
  onDelete: (run: RunRowFragment) => void;
}

export function RunActions({ run, onDelete }: Props) {
  const { start, problem, starting } = useRunAgain(run);
  const symbols = run.symbols.join(', ');
  const active = isActive(run.status);
  return (
    <>
      <ActionIcon.Group display="inline-flex">
        <ActionIcon
          variant="default"
          title="Run again"
          aria-label={`Run ${symbols} again`}
          loading={starting}
          onClick={() => void start()}
        >
          <IconRepeat size={15} aria-hidden />
        </ActionIcon>
        <ActionIcon
          variant="default"
          title={active ? 'Cancel it before you delete it' : 'Delete'}
          aria-label={`Delete the run on ${symbols}`}
          disabled={active}
          onClick={() => onDelete(run)}
        >
          <IconTrash size={15} aria-hidden />
        </ActionIcon>
      </ActionIcon.Group>
      {problem && (
        <Text size="xs" miw="12rem" c={colorOf('loss')}>
          {problem}
        </Text>
      )}
    </>
  );
}
