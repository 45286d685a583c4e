import { Button, Checkbox, Code, CopyButton, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { useWebhookSecretRotateMutation } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';

export function Secret({ secret, onDone }: { secret: string; onDone: () => void }) {
  return (
    <>
      <Text size="sm">
        A program checks each message's signature with this secret. It is shown only this once. Chat
        tools do not need it.
      </Text>
      <Code p="xs" style={{ overflowWrap: 'anywhere' }}>
        {secret}
      </Code>
      <Group justify="flex-end" gap="xs">
        <CopyButton value={secret}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy} ref={focusOnce}>
              {copied ? 'Copied' : 'Copy the secret'}
            </Button>
          )}
        </CopyButton>
        <Button onClick={onDone}>Done</Button>
      </Group>
    </>
  );
}

/** The button that had the focus has just gone. */
function focusOnce(button: HTMLButtonElement | null) {
  button?.focus();
}

export function RotateDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [keepPrevious, setKeepPrevious] = useState(true);
  const [secret, setSecret] = useState<string | null>(null);
  const [, rotate] = useWebhookSecretRotateMutation();
  const { attempt, busy, problem } = useAttempt();

  async function goAhead() {
    const result = await attempt(() => rotate({ input: { id, keepPrevious } }));
    if (result?.__typename === 'WebhookSecret') setSecret(result.secret);
  }

  return (
    <Dialog title="New signing secret" onClose={onClose}>
      {secret ? (
        <Secret secret={secret} onDone={onClose} />
      ) : (
        <>
          <Checkbox
            label="Sign with the old secret too, for a day"
            description="That gives you time to change the receiver. Clear it if the old secret has leaked."
            checked={keepPrevious}
            onChange={({ target }) => setKeepPrevious(target.checked)}
          />
          {problem && <Notice kind="failure">{problem}</Notice>}
          <Button ml="auto" loading={busy} onClick={() => void goAhead()}>
            Replace the secret
          </Button>
        </>
      )}
    </Dialog>
  );
}
