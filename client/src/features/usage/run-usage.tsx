import { Stack } from '@mantine/core';
import type { RunDetailFragment } from '../../api/generated.ts';
import { isActive } from '../../finance/vocabulary.ts';
import { Fold } from '../../ui/fold.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { ModelCalls } from './model-calls.tsx';
import { UsageSplit, UsageTotals } from './usage-detail.tsx';

export function RunUsage({ run, symbol }: { run: RunDetailFragment; symbol: string }) {
  if (run.engine === 'RULES') return null;
  const { usage, steps } = run;
  const active = isActive(run.status);
  const used = usage.byAgent.length > 0;
  const finishedCount = steps.filter(({ finishedAt }) => finishedAt !== null).length;
  return (
    <Panel
      title="Usage"
      hint={run.symbols.length > 1 && 'Of the whole run, with all its symbols.'}
      aside={run.fresh && <Tag label="Fresh" title="It took no reply from the cache." />}
    >
      <Stack gap="xs">
        {used && !active ? (
          <>
            <UsageTotals usage={usage} />
            <Fold name="usage" label="By role and agent">
              <UsageSplit usage={usage} file="run-usage" />
            </Fold>
          </>
        ) : (
          <Nothing>
            {active
              ? 'Tokens and cost are added up when the run ends.'
              : 'No model answered in this run.'}
          </Nothing>
        )}
        {(used || active) && (
          <Fold name="prompts" label="Exact prompts and replies">
            <ModelCalls runId={run.id} symbol={symbol} revision={finishedCount + Number(!active)} />
          </Fold>
        )}
      </Stack>
    </Panel>
  );
}
