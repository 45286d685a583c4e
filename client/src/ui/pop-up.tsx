import { Popover, type PopoverProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useEffect, type ReactElement, type ReactNode } from 'react';

interface Props extends Pick<PopoverProps, 'width' | 'position' | 'withArrow'> {
  opener: (toggle: () => void) => ReactElement;
  children: ReactNode;
}

/** A small dialog beside its button. Escape closes it even before the focus has moved into it. */
export function PopUp({ opener, children, ...place }: Props) {
  const [opened, { toggle, close }] = useDisclosure();
  useEffect(() => {
    const closed = new AbortController();
    if (opened) addEventListener('keydown', ({ key }) => key === 'Escape' && close(), closed);
    return () => closed.abort();
  }, [opened, close]);
  return (
    <Popover {...place} opened={opened} onDismiss={close} shadow="md" trapFocus returnFocus>
      <Popover.Target>{opener(toggle)}</Popover.Target>
      <Popover.Dropdown fz="sm">{children}</Popover.Dropdown>
    </Popover>
  );
}
