import { Group, Stack, Text } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { colorOf } from './theme.ts';

interface Props {
  icon: Icon;
  title: string;
  children: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Picture, title, children, action }: Props) {
  return (
    <Stack align="center" gap={6} py="xl" ta="center">
      <Picture size={32} stroke={1.4} color={colorOf('neutral')} aria-hidden />
      <Text fw={620}>{title}</Text>
      <Text size="sm" c="dimmed" maw={440}>
        {children}
      </Text>
      {action && (
        <Group mt="xs" justify="center">
          {action}
        </Group>
      )}
    </Stack>
  );
}
