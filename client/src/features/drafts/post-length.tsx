import { Text } from '@mantine/core';
import type { PostFragment } from '../../api/generated.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { colorOf } from '../../ui/theme.ts';

const UNITS = {
  X: {
    name: 'as X counts',
    rule: 'X counts a link as 23, and an emoji or a Chinese character as 2.',
  },
  LINKEDIN: { name: 'characters', rule: undefined },
};

export function PostLength({ draft, length }: { draft: PostFragment; length: number }) {
  const { name, rule } = UNITS[draft.platform];
  const excess = length - draft.lengthLimit;
  return (
    <Text size="xs" c={excess > 0 ? colorOf('loss') : 'dimmed'} title={rule}>
      <Quantity value={length} /> of <Quantity value={draft.lengthLimit} /> {name}
      {excess > 0 && (
        <b>
          : <Quantity value={excess} /> over
        </b>
      )}
    </Text>
  );
}
