import { SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { CoachingFragment } from '../../api/generated.ts';
import { CitedTrades } from '../../finance/cited-trades.tsx';
import { Prose } from '../../finance/prose.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';

const PARTS = [
  { title: 'The risk', field: 'riskAssessment' },
  { title: 'Advice', field: 'advice' },
] as const;

export function CoachingPanel({ coaching }: { coaching: CoachingFragment }) {
  return (
    <Panel
      title="Coaching"
      hint="Private to you, and never part of a post."
      aside={<Link to="/profile">Your habits</Link>}
    >
      <Stack gap="md">
        {coaching.warning && (
          <Notice kind="warning" title="A warning from your own record">
            <Prose text={coaching.warning} figures={coaching.figures} field="warning" />
            <CitedTrades trades={coaching.trades} />
          </Notice>
        )}
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" verticalSpacing="md">
          {PARTS.map(({ title, field }) => (
            <div key={title}>
              <Title order={3} mb={4}>
                {title}
              </Title>
              <Text size="sm" lh={1.55}>
                <Prose text={coaching[field]} figures={coaching.figures} field={field} />
              </Text>
            </div>
          ))}
        </SimpleGrid>
      </Stack>
    </Panel>
  );
}
