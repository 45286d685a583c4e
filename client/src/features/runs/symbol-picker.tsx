import { SimpleGrid, Text, UnstyledButton } from '@mantine/core';
import type { RunDetailFragment } from '../../api/generated.ts';
import { CallTag, SimulatedTag } from '../../finance/labels.tsx';
import { isAvoid } from '../../finance/call.ts';
import { Percent } from '../../finance/numbers.tsx';
import { isActive, RUN_STATUSES } from '../../finance/vocabulary.ts';
import { Meter } from '../../ui/meter.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './graph.module.css';
import { isUnfinished, shareOf } from './steps.ts';

function Standing({ run, symbol }: { run: RunDetailFragment; symbol: string }) {
  const { decision, failure, steps } = shareOf(run, symbol);
  if (decision) {
    return (
      <>
        <CallTag {...decision} />
        <SimulatedTag simulated={!run.simulated && decision.instrument.simulated} />
        <Text span size="xs" c="dimmed">
          <Percent value={decision.confidence} decimals={0} /> confidence
          {decision.finalSize !== null && !isAvoid(decision) && (
            <>
              {' '}
              · <Percent value={decision.finalSize} /> size
            </>
          )}
        </Text>
      </>
    );
  }
  const working = failure === null && isActive(run.status);
  return (
    <>
      <Tag {...RUN_STATUSES[failure === null ? run.status : 'FAILED']} />
      {working ? (
        <Meter value={1 - steps.filter(isUnfinished).length / steps.length} />
      ) : (
        <Text span size="xs" c="dimmed">
          No decision
        </Text>
      )}
    </>
  );
}

/** A run's symbols side by side. The chosen one is shown in full below. */
export function SymbolPicker({
  run,
  chosen,
  onChoose,
}: {
  run: RunDetailFragment;
  chosen: string;
  onChoose: (symbol: string) => void;
}) {
  if (run.symbols.length < 2) return null;
  return (
    <SimpleGrid cols={{ base: 2, sm: 3, lg: 5 }} spacing="xs">
      {run.symbols.map((symbol) => (
        <UnstyledButton
          key={symbol}
          className={classes.symbol}
          aria-pressed={symbol === chosen}
          onClick={() => onChoose(symbol)}
        >
          <b>{symbol}</b>
          <Standing run={run} symbol={symbol} />
        </UnstyledButton>
      ))}
    </SimpleGrid>
  );
}
