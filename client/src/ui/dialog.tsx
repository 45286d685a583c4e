import { CloseButton, Group, Modal, Stack } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';

interface Props {
  title: string;
  size?: 'md' | 'lg';
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. Mantine's own header would be a second banner landmark. */
export function Dialog({ title, size, onClose, children }: Props) {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );
  return (
    <Modal.Root opened onClose={onClose} size={size} returnFocus={false} centered>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Body>
          <Stack gap="sm">
            <Group justify="space-between" wrap="nowrap">
              <Modal.Title fw={650}>{title}</Modal.Title>
              <CloseButton aria-label="Close" onClick={onClose} />
            </Group>
            {children}
          </Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
