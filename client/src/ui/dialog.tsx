import { CloseButton, Group, Modal, Stack } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';

interface Props {
  title: string;
  size?: 'md' | 'lg';
  /** It holds typing, which a stray click beside it must not throw away. */
  sticky?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. Mantine's own header would be a second banner landmark. */
export function Dialog({ title, size, sticky, onClose, children }: Props) {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );
  return (
    <Modal.Root
      opened
      onClose={onClose}
      size={size}
      closeOnClickOutside={!sticky}
      returnFocus={false}
      centered
    >
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Body>
          <Stack gap="sm">
            <Group justify="space-between" wrap="nowrap">
              <Modal.Title fw={650} miw={0}>
                {title}
              </Modal.Title>
              <CloseButton aria-label="Close" onClick={onClose} />
            </Group>
            {children}
          </Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
