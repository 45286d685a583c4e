import { Text } from '@mantine/core';
import type { Engine } from '../../api/generated.ts';
import { counted } from '../../finance/vocabulary.ts';
import { Fold } from '../../ui/fold.tsx';
import { Points } from '../../ui/points.tsx';

const WEIGHT: Record<Engine, string> = {
  MODEL: 'The manager was told that these are weak evidence: a few outcomes are mostly luck.',
  RULES: 'These are weak evidence, and RULES gives them no weight.',
};

interface Props {
  lessons: readonly { key: string; label: string; text: string | null }[];
  engine: Engine;
}

export function Lessons({ lessons, engine }: Props) {
  if (lessons.length === 0) return null;
  return (
    <Fold name="lessons" label={`The manager saw ${counted(lessons.length, 'lesson')}`}>
      <Text size="sm" c="dimmed">
        {WEIGHT[engine]}
      </Text>
      <Points points={lessons.map(({ label, text }) => `${label}: ${text ?? ''}`)} />
    </Fold>
  );
}
