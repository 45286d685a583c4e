import { Group } from '@mantine/core';
import {
  useWebhookDeleteMutation,
  useWebhookPauseMutation,
  useWebhookResumeMutation,
  useWebhookTestMutation,
  type WebhookCardFragment,
} from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { formatInstant } from '../../finance/dates.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { RotateDialog } from './secret-dialog.tsx';
import { useLastTest } from './use-last-test.ts';
import { WebhookDialog } from './webhook-dialog.tsx';

interface Props {
  webhook: WebhookCardFragment;
  onChange: () => void;
}

export function WebhookActions({ webhook, onChange }: Props) {
  const { id, name } = webhook;
  const active = webhook.status === 'ACTIVE';
  const [lastTest, setLastTest] = useLastTest(webhook);
  const [, test] = useWebhookTestMutation();
  const [, pause] = useWebhookPauseMutation();
  const [, resume] = useWebhookResumeMutation();
  const [, remove] = useWebhookDeleteMutation();
  const { attempt, busy, problem } = useAttempt();

  async function sendTest() {
    setLastTest(null);
    const result = await attempt(() => test({ input: { id } }));
    onChange();
    if (result?.__typename !== 'WebhookDelivery') return;
    const delivered = result.problem === null;
    const text = delivered
      ? `The test was delivered on ${formatInstant(result.createdAt)}.`
      : `The test failed. ${result.problem}`;
    setLastTest({ text, delivered });
    announce(text);
  }

  async function toggle(skipMissed = false) {
    setLastTest(null);
    const result = await (active
      ? attempt(() => pause({ input: { id } }))
      : attempt(() => resume({ input: { id, skipMissed } })));
    if (result) announce(`${name} was ${active ? 'paused' : 'resumed'}`);
    onChange();
  }

  function onEdited() {
    setLastTest(null);
    onChange();
  }

  async function deleteIt() {
    const refusal = refusalIn(await remove({ input: { id } }));
    if (refusal !== null) return refusal;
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
        <DialogButton
          label="Edit"
          variant="default"
          size="xs"
          renderDialog={(close) => (
            <WebhookDialog webhook={webhook} onSaved={onEdited} onClose={close} />
          )}
        />
        <DialogButton
          label="New secret"
          variant="default"
          size="xs"
          renderDialog={(close) => <RotateDialog id={id} onClose={close} />}
        />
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
      {lastTest && <Notice kind={lastTest.delivered ? 'info' : 'failure'}>{lastTest.text}</Notice>}
    </>
  );
}
