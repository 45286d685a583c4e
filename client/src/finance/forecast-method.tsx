import { Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { FactFragment } from '../api/generated.ts';

/** How one symbol's forecast was made; null where there is none. */
export function methodIn(facts: readonly FactFragment[]) {
  const fact = facts.find(({ key }) => key === 'forecastMethod');
  if (!fact?.text) return null;
  const passedOver = facts
    .filter(({ key }) => key.startsWith('forecastPassedOver'))
    .flatMap(({ text }) => text ?? []);
  return { method: fact.text, source: fact.source, passedOver };
}

/** Why the preferred methods did not answer. */
export function PassedOver({ reasons }: { reasons: readonly string[] }) {
  if (reasons.length === 0) return null;
  return (
    <Text size="xs" c="dimmed">
      {reasons.join(' ')} <Link to="/sources">See the sources</Link>
    </Text>
  );
}
