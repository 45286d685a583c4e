import { useParams } from '@tanstack/react-router';
import { SessionPanel } from '../features/autopilot/session-panel.tsx';
import { OrderTable } from '../features/orders/order-table.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Page } from '../ui/page.tsx';

export default function AutopilotSession() {
  const { id } = useParams({ from: '/autopilot/$id' });
  return (
    <Page
      title="Autopilot session"
      actions={
        <LinkButton to="/autopilot" variant="default" size="xs">
          All sessions
        </LinkButton>
      }
    >
      <SessionPanel id={id} title="What it did" orders={OrderTable} />
    </Page>
  );
}
