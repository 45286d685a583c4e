import { Button, type ButtonProps } from '@mantine/core';
import type { MouseEvent } from 'react';

interface Props extends ButtonProps {
  busy: boolean;
  onClick: (event: MouseEvent<HTMLButtonElement>) => void;
}

/** Ignores clicks while busy, and the tail of a double click. Unlike `loading`, it stays enabled, and so keeps the keyboard's focus. */
export function BusyButton({ busy, onClick, ...button }: Props) {
  return (
    <Button
      variant="default"
      size="xs"
      aria-disabled={busy}
      style={busy ? { opacity: 0.6, cursor: 'progress' } : undefined}
      onClick={(event) => !busy && event.detail <= 1 && onClick(event)}
      {...button}
    />
  );
}
