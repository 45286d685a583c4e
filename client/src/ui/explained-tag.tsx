import { UnstyledButton } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { PopUp } from './pop-up.tsx';
import { Tag } from './tag.tsx';

/** A tag that says what it means on a click, a tap or Enter. */
export function ExplainedTag({
  children,
  ...tag
}: ComponentProps<typeof Tag> & { children: ReactNode }) {
  const opener = (toggle: () => void) => (
    <UnstyledButton onClick={toggle} display="inline-flex" py={1}>
      <Tag {...tag} />
    </UnstyledButton>
  );
  return (
    <PopUp opener={opener} width={300} withArrow>
      {children}
    </PopUp>
  );
}
