import { AutopilotPage } from '../features/autopilot/autopilot-page.tsx';
import { OrderTable } from '../features/orders/order-table.tsx';

export default function Autopilot() {
  return <AutopilotPage orders={OrderTable} />;
}
