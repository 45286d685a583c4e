import { Popover, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ComponentProps, ReactNode } from 'react';
import { Tag } from './tag.tsx';

/** A tag that says what it means on a click, a tap or Enter. */
export function ExplainedTag({
  children,
  ...tag
}: ComponentProps<typeof Tag> & { children: ReactNode }) {
  const [opened, { toggle, close }] = useDisclosure();
  return (
    <Popover
      opened={opened}
      onDismiss={close}
      width={300}
      shadow="md"
      withArrow
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <UnstyledButton onClick={toggle} display="inline-flex" py={1}>
          <Tag {...tag} />
        </UnstyledButton>
      </Popover.Target>
      <Popover.Dropdown fz="sm">{children}</Popover.Dropdown>
    </Popover>
  );
}
