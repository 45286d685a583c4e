import { useSession } from '../api/session.tsx';
import { WarningHistory } from '../features/coaching/warning-history.tsx';
import { PriceStatus } from '../features/journal/price-status.tsx';
import { HabitsView } from '../features/habits/habits-view.tsx';
import { SimulatedTag } from '../finance/labels.tsx';
import { Page } from '../ui/page.tsx';

export default function Habits() {
  const { profile } = useSession();
  return (
    <Page
      title="Habits"
      lead="What your trades say about your habits, and what those have cost."
      tags={<SimulatedTag simulated={profile === 'demo'} />}
    >
      <PriceStatus />
      <HabitsView />
      <WarningHistory />
    </Page>
  );
}
