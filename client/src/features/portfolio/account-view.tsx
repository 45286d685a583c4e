import { Group, Text } from '@mantine/core';
import { IconPlugConnectedX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Needs } from '../../api/access.tsx';
import type { AccountStateFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { AccountHistory } from './account-history.tsx';
import { AccountNotices } from './account-notices.tsx';
import { Balances } from './balances.tsx';
import { Performance } from './performance.tsx';
import classes from './portfolio.module.css';
import { Positions } from './positions.tsx';
import { ResetAccount } from './reset-account.tsx';
import { Safeguards } from './safeguards.tsx';
import { usePortfolio } from './use-portfolio.ts';

function Unread() {
  return (
    <Panel title="Balances" untitled>
      <Empty icon={IconPlugConnectedX} title="Cash and positions are unknown">
        The broker holds the only record of them, and Candor shows no old copy in its place.
      </Empty>
    </Panel>
  );
}

function Keeper({ broker, simulated, openedAt }: AccountStateFragment) {
  const builtIn = broker === 'BUILT_IN';
  return (
    <Group justify="space-between" gap="xs">
      <Text size="xs" c="dimmed">
        {builtIn ? 'Opened' : 'Followed since'} {formatInstant(openedAt)}.
        {!builtIn && ' Its ledger, and the way to reset it, are in Alpaca’s dashboard.'}
      </Text>
      {builtIn && (
        <Needs scope="TRADE">
          <ResetAccount simulated={simulated} />
        </Needs>
      )}
    </Group>
  );
}

interface Props {
  simulated: boolean;
  openOrders: ReactNode;
  pastOrders: ReactNode;
  pastOrdersCsv: ReactNode;
}

export function AccountView({ simulated, openOrders, pastOrders, pastOrdersCsv }: Props) {
  const { status, holdings } = usePortfolio(simulated);
  const [{ data }] = holdings;
  const held = data?.account;
  // With nothing held, the way to a first trade comes before a flat curve.
  const positions = held && <Positions positions={held.positions} simulated={simulated} />;
  const fresh = held?.positions.length === 0 && held.equityCurve.points.length < 2;
  return (
    <Loaded query={status} what="the account" height={320}>
      {({ accountStatus }) => (
        <>
          <AccountNotices status={accountStatus} />
          {held && <Balances account={held} />}
          <div className={classes.columns}>
            <Loaded query={holdings} what="cash and positions" height={360}>
              {({ account }) => {
                if (!account) return <Unread />;
                return fresh ? positions : <Performance {...account.equityCurve} />;
              }}
            </Loaded>
            <Safeguards status={accountStatus} />
          </div>
          {!fresh && positions}
          {openOrders}
          <AccountHistory status={accountStatus} orders={pastOrders} ordersCsv={pastOrdersCsv} />
          <Keeper {...accountStatus} />
        </>
      )}
    </Loaded>
  );
}
