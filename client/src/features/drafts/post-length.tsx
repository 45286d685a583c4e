import { Text } from '@mantine/core';
import type { PostFragment } from '../../api/generated.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { colorOf } from '../../ui/theme.ts';

const X_RULE = 'X counts a link as 23, and an emoji or a Chinese character as 2.';

export function PostLength({ draft, length }: { draft: PostFragment; length: number }) {
  const rule = draft.platform === 'X' ? X_RULE : undefined;
  const excess = length - draft.lengthLimit;
  return (
    <Text size="xs" c={excess > 0 ? colorOf('loss') : 'dimmed'} title={rule}>
      <Quantity value={length} /> of <Quantity value={draft.lengthLimit} /> characters
      {excess > 0 && (
        <b>
          : <Quantity value={excess} /> over
        </b>
      )}
    </Text>
  );
}
