import { Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Announcer } from '../../ui/announcer.tsx';
import { Panel } from '../../ui/panel.tsx';

interface Props {
  title: string;
  lead?: ReactNode;
  children: ReactNode;
}

/** The frame of a page for someone who is not in yet. */
export function Doorway({ title, lead, children }: Props) {
  useDocumentTitle(`${title} · Candor`);
  return (
    <Stack component="main" maw={460} mx="auto" px="md" pt="min(12vh, 6rem)" pb="xl">
      <Group gap="xs" justify="center" fz="xl" fw={700}>
        <img src="/favicon.svg" alt="" width={30} height={30} />
        Candor
      </Group>
      <Panel title={title} untitled>
        <Stack gap="sm">
          <Title order={1}>{title}</Title>
          {lead && (
            <Text size="sm" c="dimmed">
              {lead}
            </Text>
          )}
          {children}
        </Stack>
      </Panel>
      <Announcer />
    </Stack>
  );
}
