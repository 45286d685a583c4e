import { Box, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  lead?: ReactNode;
  tags?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, tags, actions, children }: Props) {
  useDocumentTitle(`${title} · Candor`);
  return (
    <Stack gap="md">
      <Group justify="space-between" align="flex-end" gap="sm" mb={4}>
        <Box miw={0}>
          <Group gap="xs">
            <Title order={1} mr={4} tabIndex={-1}>
              {title}
            </Title>
            {tags}
          </Group>
          {lead && (
            <Text size="sm" c="dimmed" mt={4}>
              {lead}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
