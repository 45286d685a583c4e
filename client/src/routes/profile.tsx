import { useSession } from '../api/session.tsx';
import { WarningHistory } from '../features/coaching/warning-history.tsx';
import { PriceStatus } from '../features/journal/price-status.tsx';
import { TraderProfile } from '../features/profile/trader-profile.tsx';
import { SimulatedTag } from '../finance/labels.tsx';
import { Page } from '../ui/page.tsx';

export default function Profile() {
  const { profile } = useSession();
  return (
    <Page
      title="Habits"
      lead="What your trades say about your habits, and what those have cost."
      tags={<SimulatedTag simulated={profile === 'demo'} />}
    >
      <PriceStatus />
      <TraderProfile />
      <WarningHistory />
    </Page>
  );
}
