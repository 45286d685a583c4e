import { useCounter } from '@mantine/hooks';
import { WebhookDialog } from '../features/webhooks/webhook-dialog.tsx';
import { WebhookList } from '../features/webhooks/webhook-list.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Page } from '../ui/page.tsx';

export default function Webhooks() {
  const [changes, { increment: onChange }] = useCounter();
  const add = (
    <DialogButton
      label="New webhook"
      renderDialog={(close) => <WebhookDialog onSaved={onChange} onClose={close} />}
    />
  );
  return (
    <Page
      title="Webhooks"
      lead="Hear of what happens on the desk while the app is closed."
      actions={add}
    >
      <WebhookList changes={changes} onChange={onChange} />
    </Page>
  );
}
