import { Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { AlertRowFragment } from '../api/generated.ts';
import { ExplainedTag } from '../ui/explained-tag.tsx';
import { DateCondition } from './date-condition.tsx';
import { DecideAgain } from './decide-again.tsx';
import { ALERT_LOOKS, alertOrigin, AlertSentence } from './thesis-words.tsx';

function Mark(alert: AlertRowFragment) {
  const { run, instrument, price } = alert.decision;
  return (
    <ExplainedTag {...ALERT_LOOKS[alert.trigger.kind]}>
      <AlertSentence alert={alert} currency={price.currency} /> <DateCondition {...alert} />
      <Text size="xs" c="dimmed">
        {alertOrigin(alert)}
      </Text>
      <Link to="/runs/$id" params={{ id: run.id }} search={{ symbol: instrument.symbol }}>
        See the decision
      </Link>
    </ExplainedTag>
  );
}

/** A position's latest alert of each kind, the latest first. */
export function WatchMarks({ alerts }: { alerts: readonly AlertRowFragment[] }) {
  const [latest] = alerts;
  if (!latest) return null;
  const ofEachKind = alerts.filter(
    (alert) => alert === alerts.find(({ trigger }) => trigger.kind === alert.trigger.kind),
  );
  return (
    // Positioned, so that it lies above a link that covers its whole row.
    <Group gap={6} mt={4} maw={340} w="fit-content" pos="relative">
      {ofEachKind.map((alert) => (
        <Mark key={alert.id} {...alert} />
      ))}
      <DecideAgain decision={latest.decision} alerts={alerts} />
    </Group>
  );
}
