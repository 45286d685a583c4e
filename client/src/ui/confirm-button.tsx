import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { announce } from './announcer.tsx';
import { BusyButton } from './busy-button.tsx';
import { Dialog } from './dialog.tsx';
import { Notice } from './notice.tsx';

interface Props {
  label: string;
  question: string;
  confirm: string;
  /** Gives what went wrong, or null. */
  onConfirm: () => Promise<string | null>;
  /** What will happen. */
  children: ReactNode;
}

/** Asks before a step that cannot be undone. That step removes the button, so focus goes to the heading. */
export function ConfirmButton({ label, question, confirm, onConfirm, children }: Props) {
  const [opened, setOpened] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  function close() {
    setOpened(false);
    setProblem(null);
  }

  async function goAhead() {
    setBusy(true);
    const failure = await onConfirm();
    setBusy(false);
    setProblem(failure);
    if (failure !== null) return announce(failure);
    // The dialog hands the focus back as it goes, so that must come first.
    flushSync(close);
    document.querySelector('h1')?.focus();
  }

  return (
    <>
      <Button variant="default" size="xs" onClick={() => setOpened(true)}>
        {label}
      </Button>
      {opened && (
        <Dialog title={question} onClose={close}>
          <Text size="sm">{children}</Text>
          {problem && <Notice kind="failure">{problem}</Notice>}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" data-autofocus onClick={close}>
              Cancel
            </Button>
            <BusyButton variant="filled" size="sm" busy={busy} onClick={() => void goAhead()}>
              {confirm}
            </BusyButton>
          </Group>
        </Dialog>
      )}
    </>
  );
}
