import { useSession } from '../api/session.tsx';
import { SimulatedTag } from '../finance/labels.tsx';
import { Page } from '../ui/page.tsx';
import { TradeRecord } from '../features/trades/trade-record.tsx';

export default function Profile() {
  const { profile } = useSession();
  return (
    <Page
      title="Profile"
      lead="What your trades say about your habits, and what those have cost."
      tags={<SimulatedTag simulated={profile === 'demo'} />}
    >
      <TradeRecord />
    </Page>
  );
}
