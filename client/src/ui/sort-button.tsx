import { Box, UnstyledButton } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconSelector } from '@tabler/icons-react';
import type { ReactNode } from 'react';

const ARROWS = { asc: IconArrowUp, desc: IconArrowDown };

interface Props {
  sorted: keyof typeof ARROWS | false;
  onClick: () => void;
  children: ReactNode;
}

/** A column's title. A phone shows no titles, so there it is no stop for the keyboard. */
export function SortButton({ sorted, onClick, children }: Props) {
  const Arrow = sorted ? ARROWS[sorted] : IconSelector;
  return (
    <>
      <UnstyledButton visibleFrom="sm" fz="inherit" fw="inherit" c="inherit" onClick={onClick}>
        {children} <Arrow size={12} style={{ verticalAlign: 'middle' }} aria-hidden />
      </UnstyledButton>
      <Box component="span" hiddenFrom="sm">
        {children}
      </Box>
    </>
  );
}
