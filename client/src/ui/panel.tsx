import { Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './ui.module.css';

interface Props {
  /** Names the region. It is shown as a heading unless the content brings its own. */
  title: string;
  untitled?: boolean;
  hint?: ReactNode;
  aside?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, untitled, hint, aside, children }: Props) {
  return (
    <section className={classes.panel} aria-label={title}>
      {!untitled && (
        <Group justify="space-between" align="flex-start" gap="xs" mb="md">
          <div>
            <Title order={2}>{title}</Title>
            {hint && (
              <Text size="sm" c="dimmed">
                {hint}
              </Text>
            )}
          </div>
          {aside}
        </Group>
      )}
      {children}
    </section>
  );
}
