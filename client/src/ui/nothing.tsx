import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** One quiet line for an empty panel among others, where `Empty` would take too much room. */
export function Nothing({ children }: { children: ReactNode }) {
  return (
    <Text size="sm" c="dimmed">
      {children}
    </Text>
  );
}
