import { SimpleGrid, Text } from '@mantine/core';
import type { MoveDetailFragment, RunDetailFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { PassedOver } from '../../finance/forecast-method.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { shareOf } from './steps.ts';
import { suppliesOfFacts, suppliesOfMove, supplyOfEngine, type Supply } from './supplies.ts';

function Footer({ supplies, hint }: { supplies: Supply[]; hint?: string }) {
  return (
    <Panel title="Sources" hint={hint}>
      <SimpleGrid component="dl" cols={{ base: 1, xs: 2, lg: 4 }} spacing="sm" m={0}>
        {supplies.map(({ kind, source, freshness, stale, passedOver }) => (
          <div key={kind}>
            <Text component="dt" size="xs" c="dimmed">
              {kind}
            </Text>
            <Text component="dd" size="sm">
              {source}
              {freshness && ` · ${freshness}`} {stale && <Tag tone="amber" label="Stale" />}
              {passedOver && <PassedOver reasons={passedOver} />}
            </Text>
          </div>
        ))}
      </SimpleGrid>
    </Panel>
  );
}

export function RunFooter({ run, symbol }: { run: RunDetailFragment; symbol: string }) {
  const { facts } = shareOf(run, symbol);
  const engine = supplyOfEngine(run.engine, run.usage.models);
  if (run.move) {
    // A move's own record says when its prices were read, which its facts, dated to that day, do not.
    const traders = facts.filter(({ topic }) => topic === 'TRADER');
    return (
      <Footer
        supplies={[...suppliesOfMove(run.move), ...suppliesOfFacts(traders, run.asOf), engine]}
      />
    );
  }
  if (facts.length === 0) return null;
  return (
    <Footer
      supplies={[...suppliesOfFacts(facts, run.asOf), engine]}
      hint={`Who supplied each kind of data, and its age on ${formatInstant(run.asOf)}.`}
    />
  );
}

export function MoveFooter({ move }: { move: MoveDetailFragment }) {
  const engine = move.engine ? [supplyOfEngine(move.engine, [])] : [];
  return <Footer supplies={[...suppliesOfMove(move), ...engine]} />;
}
