import { SegmentedControl } from '@mantine/core';
import { Navigate } from '@tanstack/react-router';
import { useDesk } from '../../api/desk.ts';
import { useLikelyAccountQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { accountLabel } from '../../finance/order-words.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useSetSearch } from '../../ui/url-state.ts';

const ACCOUNTS = [
  { value: 'real', label: accountLabel(false) },
  { value: 'demo', label: accountLabel(true) },
];

export function AccountSwitch({ simulated }: { simulated: boolean }) {
  const setSearch = useSetSearch();
  return (
    <SegmentedControl
      aria-label="Account"
      data={ACCOUNTS}
      value={simulated ? 'demo' : 'real'}
      onChange={(account) =>
        void setSearch({ account: account === 'demo' ? 'demo' : 'real', after: undefined })
      }
    />
  );
}

/** Goes on to the account of the latest order or, with none, to the real one if it can be used. */
export function ToLikelyAccount() {
  const { marketSource } = useDesk();
  const query = useRefresh(useLikelyAccountQuery({ requestPolicy: 'network-only' }));
  return (
    <Loaded query={query} what="your accounts" height={320}>
      {({ orders, accountStatus }) => {
        const realIsUsable = marketSource !== null || accountStatus.broker === 'ALPACA';
        const simulated = !realIsUsable || orders.nodes[0]?.instrument.simulated;
        return (
          <Navigate
            from="/portfolio"
            search={(now) => ({ ...now, account: simulated ? 'demo' : 'real' })}
            replace
          />
        );
      }}
    </Loaded>
  );
}
