import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { errorText } from '../../api/error-text.ts';
import {
  useWebhookDeleteMutation,
  useWebhookPauseMutation,
  useWebhookResumeMutation,
  useWebhookTestMutation,
  type WebhookCardFragment,
} from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { RotateDialog } from './secret-dialog.tsx';
import { WebhookDialog } from './webhook-dialog.tsx';

const TEST_ARRIVED = 'The test was delivered.';

interface Props {
  webhook: WebhookCardFragment;
  onChange: () => void;
}

export function WebhookActions({ webhook, onChange }: Props) {
  const { id, name } = webhook;
  const active = webhook.status === 'ACTIVE';
  const [dialog, setDialog] = useState<'edit' | 'rotate' | null>(null);
  // The status under which the last test arrived. Once that changes, the test is old news.
  const [arrivedIn, setArrivedIn] = useState<string | null>(null);
  const [, test] = useWebhookTestMutation();
  const [, pause] = useWebhookPauseMutation();
  const [, resume] = useWebhookResumeMutation();
  const [, remove] = useWebhookDeleteMutation();
  const { attempt, busy, problem, refuse } = useAttempt();

  async function sendTest() {
    setArrivedIn(null);
    const result = await attempt(() => test({ input: { id } }));
    onChange();
    if (result?.__typename !== 'WebhookDelivery') return;
    setArrivedIn(result.problem === null ? webhook.status : null);
    if (result.problem === null) announce(TEST_ARRIVED);
    else refuse(`The test failed. ${result.problem}`);
  }

  async function toggle(skipMissed = false) {
    setArrivedIn(null);
    const result = await (active
      ? attempt(() => pause({ input: { id } }))
      : attempt(() => resume({ input: { id, skipMissed } })));
    if (result) announce(`${name} was ${active ? 'paused' : 'resumed'}`);
    onChange();
  }

  async function deleteIt() {
    const { data, error } = await remove({ input: { id } });
    if (data?.result.__typename !== 'WebhookDeletion')
      return data?.result.message ?? errorText(error);
    announce(`${name} was deleted`);
    onChange();
    return null;
  }

  return (
    <>
      <Group gap="xs">
        <BusyButton busy={busy} onClick={() => void sendTest()}>
          Send a test
        </BusyButton>
        <BusyButton busy={busy} onClick={() => void toggle()}>
          {active ? 'Pause' : 'Resume and catch up'}
        </BusyButton>
        {!active && (
          <BusyButton busy={busy} onClick={() => void toggle(true)}>
            Resume from now
          </BusyButton>
        )}
        <Button variant="default" size="xs" onClick={() => setDialog('edit')}>
          Edit
        </Button>
        <Button variant="default" size="xs" onClick={() => setDialog('rotate')}>
          New secret
        </Button>
        <ConfirmButton
          label="Delete"
          question={`Delete ${name}?`}
          confirm="Delete the webhook"
          onConfirm={deleteIt}
        >
          Its log goes with it, and so does anything that waits to be sent.
        </ConfirmButton>
      </Group>
      {problem && <Notice kind="failure">{problem}</Notice>}
      {arrivedIn === webhook.status && <Notice>{TEST_ARRIVED}</Notice>}
      {dialog === 'edit' && (
        <WebhookDialog webhook={webhook} onSaved={onChange} onClose={() => setDialog(null)} />
      )}
      {dialog === 'rotate' && <RotateDialog id={id} onClose={() => setDialog(null)} />}
    </>
  );
}
