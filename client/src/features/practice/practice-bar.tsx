import { Button, CloseButton, Code, Flex, Group, Text } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { errorText } from '../../api/error-text.ts';
import { useClockAdvanceMutation, type ClockStep } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { ExplainedTag } from '../../ui/explained-tag.tsx';
import { Notice } from '../../ui/notice.tsx';

const STEPS = [
  { by: 'DAY', label: 'Day' },
  { by: 'WEEK', label: 'Week' },
  { by: 'MONTH', label: 'Month' },
] as const;

const weekdayFormat = new Intl.DateTimeFormat('en-US', { weekday: 'short' });

/** The weekday says why a step onto a Saturday filled nothing. */
const formatClock = (now: string) =>
  `${weekdayFormat.format(new Date(now))}, ${formatInstant(now)}`;

export default function PracticeBar({ now }: { now: string }) {
  const [{ fetching }, clockAdvance] = useClockAdvanceMutation();
  const [problem, setProblem] = useState<string | null>(null);

  async function advance(by: ClockStep) {
    setProblem(null);
    const { data, error } = await clockAdvance({ by });
    const result = data?.result;
    if (result?.__typename === 'Desk')
      return announce(`Market time is now ${formatClock(result.now)}`);
    const message = result?.message ?? errorText(error);
    setProblem(message);
    announce(message);
  }

  return (
    <section aria-label="Practice">
      <Group justify="space-between" gap={4} wrap="nowrap">
        <Flex wrap="wrap" align="center" columnGap={4} fz={{ base: 'xs', sm: 'sm' }} fw={600}>
          <Flex ml={-8}>
            <ExplainedTag tone="violet" icon={<IconClock size={13} aria-hidden />} label="Practice">
              <Code>CANDOR_NOW</Code> has set market time into the past, and nothing later is seen.
              Advance it to let waiting orders fill. It moves for every user, and never goes back.
            </ExplainedTag>
          </Flex>
          <time dateTime={now}>{formatClock(now)}</time>
        </Flex>
        <Needs scope="ADMIN_OR_LOCAL">
          <Group gap="xs" wrap="nowrap" flex="none">
            <Text size="xs" c="dimmed" visibleFrom="sm">
              {fetching ? 'Advancing…' : 'Advance market time'}
            </Text>
            <Button.Group>
              {STEPS.map(({ by, label }) => (
                <BusyButton
                  key={by}
                  px={{ base: 6, sm: 'sm' }}
                  aria-label={`Advance a ${label.toLowerCase()}`}
                  busy={fetching}
                  onClick={() => void advance(by)}
                >
                  +{label}
                </BusyButton>
              ))}
            </Button.Group>
          </Group>
        </Needs>
      </Group>
      {problem && (
        <Flex direction="column" my={6}>
          <Notice kind="failure">
            <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs">
              {problem}
              <CloseButton size="sm" aria-label="Dismiss" onClick={() => setProblem(null)} />
            </Group>
          </Notice>
        </Flex>
      )}
    </section>
  );
}
