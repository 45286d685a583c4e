import { Group, SegmentedControl } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { AccountStateFragment } from '../../api/generated.ts';
import { Panel } from '../../ui/panel.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { Ledger, LedgerCsv } from './ledger.tsx';

const VIEWS = [
  { value: 'orders', label: 'Past orders' },
  { value: 'ledger', label: 'Ledger' },
];

interface Props {
  status: AccountStateFragment;
  orders: ReactNode;
  ordersCsv: ReactNode;
}

/** One list at a time, since the URL holds one list's page. Alpaca keeps its own ledger. */
export function AccountHistory({ status: { broker, simulated }, orders, ordersCsv }: Props) {
  const setSearch = useSetSearch();
  const { history } = useSearch({ from: '/portfolio' });
  const hasLedger = broker === 'BUILT_IN';
  const onLedger = hasLedger && history === 'ledger';
  const choose = (view: string) =>
    void setSearch({ history: view === 'ledger' ? view : undefined, after: undefined });
  const controls = (
    <Group gap="xs">
      {hasLedger && (
        <SegmentedControl
          size="xs"
          aria-label="History"
          data={VIEWS}
          value={onLedger ? 'ledger' : 'orders'}
          onChange={choose}
        />
      )}
      {onLedger ? <LedgerCsv simulated={simulated} /> : ordersCsv}
    </Group>
  );
  return (
    <Panel title="History" aside={controls}>
      {onLedger ? <Ledger simulated={simulated} /> : orders}
    </Panel>
  );
}
