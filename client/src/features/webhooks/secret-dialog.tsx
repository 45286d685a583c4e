import { Button, Checkbox } from '@mantine/core';
import { useState } from 'react';
import { useWebhookSecretRotateMutation } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ShownOnce } from '../../ui/shown-once.tsx';

export function Secret({ secret, onDone }: { secret: string; onDone: () => void }) {
  return (
    <ShownOnce
      what="the secret"
      text={secret}
      lead="A program checks each message’s signature with this secret. Chat tools do not need it."
      onDone={onDone}
    />
  );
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
