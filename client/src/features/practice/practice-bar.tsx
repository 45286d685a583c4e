import { Button, CloseButton, Code, Flex, Group, Text } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { errorText } from '../../api/error-text.ts';
import { useClockAdvanceMutation, type ClockStep } from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { ExplainedTag } from '../../ui/explained-tag.tsx';
import { Notice } from '../../ui/notice.tsx';
import classes from './practice.module.css';

const STEPS = [
  { by: 'DAY', label: 'Day' },
  { by: 'WEEK', label: 'Week' },
  { by: 'MONTH', label: 'Month' },
] as const;

/** The weekday says why a step onto a Saturday filled nothing. */
const dayFormat = new Intl.DateTimeFormat('en-US', {
  weekday: 'short',
  year: 'numeric',
  month: 'short',
  day: 'numeric',
});
const hourFormat = new Intl.DateTimeFormat('en-US', {
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
  timeZoneName: 'short',
});

const clockOf = (now: string) => ({
  day: dayFormat.format(new Date(now)),
  hour: hourFormat.format(new Date(now)),
});

export default function PracticeBar({ now }: { now: string }) {
  const [{ fetching }, clockAdvance] = useClockAdvanceMutation();
  const [problem, setProblem] = useState<string | null>(null);
  const { day, hour } = clockOf(now);

  async function advance(by: ClockStep) {
    setProblem(null);
    const { data, error } = await clockAdvance({ by });
    const result = data?.result;
    if (result?.__typename === 'Desk') {
      const next = clockOf(result.now);
      return announce(`Market time is now ${next.day}, ${next.hour}`);
    }
    const message = result?.message ?? errorText(error);
    setProblem(message);
    announce(message);
  }

  return (
    <section aria-label="Practice">
      <Group justify="space-between" gap={4} wrap="nowrap">
        <Flex wrap="wrap" align="center" columnGap={8} fz={{ base: 'xs', sm: 'sm' }} fw={600}>
          <Flex mx={-8}>
            <ExplainedTag tone="violet" icon={<IconClock size={13} aria-hidden />} label="Practice">
              <Code>CANDOR_NOW</Code> has set market time into the past, and nothing later is seen.
              Advance it to let waiting orders fill. It moves for every user, and never goes back.
            </ExplainedTag>
          </Flex>
          <time dateTime={now} className={classes.day}>
            {day}
          </time>
          <span>{hour}</span>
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
