import { ActionIcon } from '@mantine/core';
import { IconRepeat, IconTrash } from '@tabler/icons-react';
import {
  useAnalysisStartMutation,
  useMoveExplainMutation,
  type RunRowFragment,
} from '../../api/generated.ts';
import { useStartRun } from '../../finance/use-start-run.ts';
import { isActive } from '../../finance/vocabulary.ts';
import { Problem } from '../../ui/problem.tsx';

/** A replay keeps its instant; any other decision is made as of now. */
function useRunAgain(run: RunRowFragment) {
  const [, analyze] = useAnalysisStartMutation();
  const [, explain] = useMoveExplainMutation();
  const { symbols, depth, outlook, date, personas, fresh } = run;
  return () =>
    run.kind === 'ANALYZE'
      ? analyze({ input: { symbols, depth, outlook, fresh, asOf: run.replay ? run.asOf : null } })
      : explain({ input: { symbol: symbols[0] ?? '', date, personas, fresh } });
}

interface Props {
  run: RunRowFragment;
  onDelete: (run: RunRowFragment) => void;
}

export function RunActions({ run, onDelete }: Props) {
  const runAgain = useRunAgain(run);
  const { start, problem, starting } = useStartRun();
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
          onClick={() => void start(runAgain)}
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
      <Problem miw="12rem">{problem?.message ?? null}</Problem>
    </>
  );
}
