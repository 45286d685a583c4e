import { Button, Group, Stack } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { announce } from '../../ui/announcer.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';

interface Props {
  title: string;
  submit: string;
  /** Gives what went wrong, or null. The fields then stay as they were typed. */
  onSubmit: () => Promise<string | null>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ title, submit, onSubmit, onClose, children }: Props) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const form = useRef<HTMLFormElement>(null);

  async function send() {
    if (busy) return;
    setBusy(true);
    const failure = await onSubmit();
    setBusy(false);
    setProblem(failure);
    if (failure !== null) announce(failure);
    // Closed while it waited, it must not close the dialog that is open by now.
    else if (form.current) onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          void send();
        }}
      >
        <Stack gap="sm">
          {children}
          {problem && <Notice kind="failure">{problem}</Notice>}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {busy ? 'Close' : 'Cancel'}
            </Button>
            <Button type="submit" loading={busy}>
              {submit}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  );
}
