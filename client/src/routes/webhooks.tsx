import { WebhookList } from '../features/webhooks/webhook-list.tsx';
import { Page } from '../ui/page.tsx';

export default function Webhooks() {
  return (
    <Page title="Webhooks" lead="Hear of what happens on the desk while the app is closed.">
      <WebhookList />
    </Page>
  );
}
