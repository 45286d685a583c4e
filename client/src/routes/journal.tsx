import { useSession } from '../api/session.tsx';
import { TradeRecord } from '../features/trades/trade-record.tsx';
import { SimulatedTag } from '../finance/labels.tsx';
import { SymbolFilter } from '../finance/symbol-filter.tsx';
import { Page } from '../ui/page.tsx';

export default function Journal() {
  const { profile } = useSession();
  return (
    <Page
      title="Journal"
      lead="Your trades, and the habits that the coach reads in them."
      tags={<SimulatedTag simulated={profile === 'demo'} />}
      actions={<SymbolFilter />}
    >
      <TradeRecord />
    </Page>
  );
}
