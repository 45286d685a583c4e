import { AllAlerts } from '../features/theses/all-alerts.tsx';
import { Page } from '../ui/page.tsx';

export default function Alerts() {
  return (
    <Page title="Alerts" lead="The stops, targets and conditions of your decisions that were met.">
      <AllAlerts />
    </Page>
  );
}
