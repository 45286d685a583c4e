import { Button, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';

interface Props extends Omit<ButtonProps, 'children'> {
  label: string;
  /** Rendered only while it is open, so that it starts afresh each time. */
  renderDialog: (close: () => void) => ReactNode;
}

export function DialogButton({ label, renderDialog, ...button }: Props) {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button {...button} onClick={open}>
        {label}
      </Button>
      {opened && renderDialog(close)}
    </>
  );
}
