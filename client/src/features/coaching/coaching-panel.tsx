import { SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { CoachingFragment } from '../../api/generated.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';

export function CoachingPanel({ coaching }: { coaching: CoachingFragment }) {
  return (
    <Panel
      title="Coaching"
      hint="Private to you, and never part of a post."
      aside={<Link to="/trades">Your record</Link>}
    >
      <Stack gap="md">
        {coaching.warning && (
          <Notice kind="warning" title="A warning from your own record">
            {coaching.warning}
          </Notice>
        )}
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" verticalSpacing="md">
          {Object.entries({ 'The risk': coaching.riskAssessment, Advice: coaching.advice }).map(
            ([title, text]) => (
              <div key={title}>
                <Title order={3} mb={4}>
                  {title}
                </Title>
                <Text size="sm" lh={1.55}>
                  {text}
                </Text>
              </div>
            ),
          )}
        </SimpleGrid>
      </Stack>
    </Panel>
  );
}
