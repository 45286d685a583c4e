import { Button, Group, Stack, Text } from '@mantine/core';
import { Needs } from '../../api/access.tsx';
import type { ObstacleFragment } from '../../api/generated.ts';
import { FactValue } from '../../finance/prose-fact.tsx';
import { Notice } from '../../ui/notice.tsx';
import { withReplacement } from './replacement.ts';
import { useReviewRef } from './review-context.tsx';

interface Props {
  title: string;
  moveId: string;
  content: string;
  obstacles: ObstacleFragment[];
  onFix: (content: string) => void;
}

/** What stops an approval, each with its way out. */
export function Obstacles({ title, moveId, content, obstacles, onFix }: Props) {
  const review = useReviewRef();
  if (obstacles.length === 0) return null;
  return (
    <Notice kind="failure" title={title}>
      <Stack gap="xs">
        {obstacles.map((obstacle) => {
          const { kind, start, message, nearestFact, replacement } = obstacle;
          const fixed = withReplacement(content, obstacle);
          return (
            <Stack key={`${kind} ${start}`} gap={4}>
              <Text size="sm">{message}</Text>
              {nearestFact && (
                <Text size="xs">
                  Nearest fact: {nearestFact.label}, <FactValue fact={nearestFact} /> (
                  {nearestFact.source})
                </Text>
              )}
              <Needs scope="NEWSROOM">
                <Group gap={6}>
                  {fixed !== null && (
                    <Button size="compact-xs" onClick={() => onFix(fixed)}>
                      Use “{replacement}”
                    </Button>
                  )}
                  {kind === 'UNSUPPORTED_FIGURE' && (
                    <Button
                      variant="default"
                      size="compact-xs"
                      onClick={() => review.current.open({ kind: 'fact', moveId })}
                    >
                      Add a fact
                    </Button>
                  )}
                </Group>
              </Needs>
            </Stack>
          );
        })}
      </Stack>
    </Notice>
  );
}
