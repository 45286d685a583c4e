import { Group, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { RunRowFragment } from '../../api/generated.ts';
import { isFlagged } from '../../finance/call.ts';
import { GradeMark } from '../../finance/grade-mark.tsx';
import { CallTag, CauseTags, SimulatedTag } from '../../finance/labels.tsx';
import { Change } from '../../finance/numbers.tsx';
import { RUN_STATUSES } from '../../finance/vocabulary.ts';
import { Tag } from '../../ui/tag.tsx';

interface Props {
  run: RunRowFragment;
}

/** Among several symbols, each line names its own and leads to it. */
function Line({ run, symbol, children }: Props & { symbol: string | null; children: ReactNode }) {
  return (
    <Group gap="2px 8px">
      {run.symbols.length > 1 && symbol && (
        <Text component="span" size="xs" miw="5rem">
          <Link to="/runs/$id" params={{ id: run.id }} search={{ symbol }}>
            {symbol}
          </Link>
        </Text>
      )}
      {children}
    </Group>
  );
}

export function RunOutcome({ run }: Props) {
  const { status, simulated, decisions, failures, move } = run;
  if (status === 'FAILED') {
    return (
      <Group gap="xs" wrap="nowrap" maw={380}>
        <Tag {...RUN_STATUSES.FAILED} />
        <Text size="xs" c="dimmed" lineClamp={2}>
          {failures[0]?.message}
        </Text>
      </Group>
    );
  }
  return (
    <Stack gap={4} align="flex-start">
      {status !== 'COMPLETED' && <Tag {...RUN_STATUSES[status]} />}
      {decisions.map((decision) => (
        <Line key={decision.id} run={run} symbol={decision.instrument.symbol}>
          <CallTag {...decision} />
          <GradeMark call={decision.call} />
          <SimulatedTag simulated={!simulated && decision.instrument.simulated} />
          {isFlagged(decision, 'STALE_PRICE') && <Tag label="Stale price" tone="amber" />}
          {isFlagged(decision, 'PORTFOLIO_UNAVAILABLE') && (
            <Tag label="Caps skipped" tone="amber" title="The portfolio was unavailable" />
          )}
        </Line>
      ))}
      {failures.map(({ symbol, message }) => (
        <Line key={symbol} run={run} symbol={symbol}>
          <Tag {...RUN_STATUSES.FAILED} title={message} />
        </Line>
      ))}
      {move && (
        <Group gap="2px 8px">
          <Change value={move.statistics.change} />
          {move.statistics.isAnomaly ? <CauseTags {...move} /> : <Tag label="An ordinary day" />}
        </Group>
      )}
    </Stack>
  );
}
