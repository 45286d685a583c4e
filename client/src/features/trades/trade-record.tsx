import { Button } from '@mantine/core';
import { IconNotebook } from '@tabler/icons-react';
import { useTradesQuery } from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { useSession } from '../../api/session.tsx';
import { NoSymbolMatch, useSymbolFilter } from '../../finance/symbol-filter.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { BehaviorPanel } from './behavior-panel.tsx';
import { TradeTable } from './trade-table.tsx';
import { TradesCsv } from './trades-csv.tsx';

const PAGE_SIZE = 25;

export function TradeRecord() {
  const { profile, switchProfile } = useSession();
  const [symbol] = useSymbolFilter();
  const query = useRecordRefresh(useTradesQuery({ variables: { ...usePage(PAGE_SIZE), symbol } }));
  const demoButton = profile === 'owner' && (
    <Button onClick={() => switchProfile('demo')}>Switch to the demo trader</Button>
  );
  return (
    <Loaded query={query} what="your record" height={320}>
      {({ viewer: { behavior }, trades }) =>
        behavior?.tradeCount ? (
          <>
            <BehaviorPanel behavior={behavior} />
            <Panel title="Trades" aside={<TradesCsv />}>
              {trades.totalCount === 0 ? (
                <NoSymbolMatch what="trades" />
              ) : (
                <TradeTable trades={trades.nodes} />
              )}
            </Panel>
            <Pager size={PAGE_SIZE} page={trades} />
          </>
        ) : (
          <Panel title="Trades" untitled>
            <Empty icon={IconNotebook} title="You have no trades" action={demoButton}>
              The coach warns you from your own record. To see how, borrow the demo trader’s, which
              has panic, FOMO and revenge in it.
            </Empty>
          </Panel>
        )
      }
    </Loaded>
  );
}
