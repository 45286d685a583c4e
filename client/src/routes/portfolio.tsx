import { useSearch } from '@tanstack/react-router';
import { HoldingsPanel } from '../features/journal/holdings-panel.tsx';
import { OpenOrders, PastOrders } from '../features/orders/account-orders.tsx';
import { OrdersCsv } from '../features/orders/orders-csv.tsx';
import { AccountSwitch, ToLikelyAccount } from '../features/portfolio/account-choice.tsx';
import { AccountView } from '../features/portfolio/account-view.tsx';
import { BrokerTag } from '../features/portfolio/broker-tag.tsx';
import { SimulatedTag } from '../finance/labels.tsx';
import { Page } from '../ui/page.tsx';

const HEADING = { title: 'Portfolio', lead: 'What you hold on paper, and how it has done.' };

export default function Portfolio() {
  const { account } = useSearch({ from: '/portfolio' });
  if (!account) {
    return (
      <Page {...HEADING}>
        <ToLikelyAccount />
      </Page>
    );
  }
  const simulated = account === 'demo';
  return (
    <Page
      {...HEADING}
      tags={
        <>
          <BrokerTag simulated={simulated} />
          <SimulatedTag simulated={simulated} />
        </>
      }
      actions={<AccountSwitch simulated={simulated} />}
    >
      <AccountView
        // One account's figures must not stand in for the other's while those load.
        key={account}
        simulated={simulated}
        openOrders={<OpenOrders simulated={simulated} />}
        pastOrders={<PastOrders simulated={simulated} />}
        pastOrdersCsv={<OrdersCsv open={false} simulated={simulated} />}
      />
      <HoldingsPanel />
    </Page>
  );
}
