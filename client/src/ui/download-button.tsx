import { Button, Group, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import { announce } from './announcer.tsx';
import { colorOf } from './theme.ts';

interface Props {
  label: string;
  /** For those who cannot see what the button sits beside. */
  name: string;
  /** Saves the file. It may give a remark to show, and its error's message is shown too. */
  save: () => Promise<string | null>;
}

export function DownloadButton({ label, name, save }: Props) {
  const [busy, setBusy] = useState(false);
  const [remark, setRemark] = useState<{ text: string | null; failed?: boolean }>({ text: null });

  async function run() {
    setBusy(true);
    const outcome = await save().then(
      (text) => ({ text }),
      (error: unknown) => ({
        text: `Not saved. ${error instanceof Error ? error.message : ''}`,
        failed: true,
      }),
    );
    setRemark(outcome);
    announce(outcome.text ?? `Saved ${name} as ${label}`);
    setBusy(false);
  }

  return (
    <Group gap="xs">
      <Button
        variant="default"
        size="xs"
        aria-label={`Download ${name} as ${label}`}
        leftSection={<IconDownload size={14} aria-hidden />}
        loading={busy}
        onClick={() => void run()}
      >
        {label}
      </Button>
      {remark.text && (
        <Text size="xs" c={remark.failed ? colorOf('loss') : 'dimmed'}>
          {remark.text}
        </Text>
      )}
    </Group>
  );
}
