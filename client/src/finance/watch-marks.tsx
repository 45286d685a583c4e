import { Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { WatchMarkFragment } from '../api/generated.ts';
import { ExplainedTag } from '../ui/explained-tag.tsx';
import { DecideAgain } from './decide-again.tsx';
import { ALERT_LOOKS, alertOrigin, AlertSentence } from './thesis-words.tsx';

/** On a position: what has been met of its symbol's open decisions, newest first. */
export function WatchMarks({ watches }: { watches: readonly WatchMarkFragment[] }) {
  const met = watches.flatMap(({ decision, alerts }) =>
    alerts.map((alert) => ({ decision, alert })),
  );
  const [latest] = watches;
  if (!latest || met.length === 0) return null;
  return (
    <Group gap={6} mt={4} maw={340}>
      {met.map(({ decision: { run, instrument, price }, alert }) => (
        <ExplainedTag key={alert.id} {...ALERT_LOOKS[alert.trigger.kind]}>
          <AlertSentence alert={alert} currency={price.currency} />
          <Text size="xs" c="dimmed">
            {alertOrigin(alert)}
          </Text>
          <Link to="/runs/$id" params={{ id: run.id }} search={{ symbol: instrument.symbol }}>
            See the decision
          </Link>
        </ExplainedTag>
      ))}
      <DecideAgain decision={latest.decision} alerts={met.map(({ alert }) => alert)} />
    </Group>
  );
}
