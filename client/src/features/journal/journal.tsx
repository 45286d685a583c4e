import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import {
  JournalOverviewDocument,
  type JournalOverviewQuery,
  type JournalOverviewQueryVariables,
} from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { useSession } from '../../api/session.tsx';
import { useReading } from '../../api/use-reading.ts';
import { SimulatedTag } from '../../finance/labels.tsx';
import { NoTrades } from '../../finance/no-trades.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { Panel } from '../../ui/panel.tsx';
import { AddTrade } from './add-trade.tsx';
import { HoldingList } from './holding-list.tsx';
import { JournalFilters } from './journal-filters.tsx';
import { JournalList } from './journal-list.tsx';
import { PriceStatus } from './price-status.tsx';
import { TradeDrawer } from './trade-drawer.tsx';
import { TradesExport } from './trades-export.tsx';
import { useJournalView } from './use-journal-view.ts';

const VIEWS = [
  { value: 'trades', label: 'Trades' },
  { value: 'round-trips', label: 'Round trips' },
  { value: 'holdings', label: 'Holdings' },
] as const;

export function JournalPage() {
  const { profile } = useSession();
  const { inUrl, change } = useJournalView();
  const { view = 'trades' } = inUrl;
  const [adding, add] = useDisclosure();
  const [listed, setListed] = useState<string[]>([]);
  const query = useRecordRefresh(
    useReading<JournalOverviewQuery, JournalOverviewQueryVariables>(JournalOverviewDocument, {}),
  );
  const [{ data }] = query;
  const book = data && { accounts: data.tradeAccounts, timeZone: data.preferences.timeZone };
  const actions = (
    <Needs scope="JOURNAL">
      <Button
        variant="default"
        size="xs"
        disabled={!book}
        leftSection={<IconPlus size={14} aria-hidden />}
        onClick={add.open}
      >
        Type in a trade
      </Button>
    </Needs>
  );
  return (
    <Page
      title="Journal"
      lead="Every trade that you imported, typed in or made on paper."
      tags={<SimulatedTag simulated={profile === 'demo'} />}
      actions={actions}
    >
      <PriceStatus />
      <Loaded query={query} what="your journal" height={480}>
        {({ trades, tradeAccounts, preferences }) =>
          trades.totalCount === 0 ? (
            <NoTrades />
          ) : (
            <Panel title="Journal" untitled>
              <Stack gap="sm">
                <Group justify="space-between" gap="xs">
                  <SegmentedControl
                    aria-label="View"
                    size="xs"
                    data={[...VIEWS]}
                    value={view}
                    onChange={(chosen) =>
                      change({ view: chosen === 'trades' ? undefined : chosen })
                    }
                  />
                  {view === 'trades' && <TradesExport />}
                </Group>
                <JournalFilters accounts={tradeAccounts} />
                {view === 'holdings' ? (
                  <HoldingList />
                ) : (
                  <JournalList key={view} timeZone={preferences.timeZone} onListed={setListed} />
                )}
              </Stack>
            </Panel>
          )
        }
      </Loaded>
      {book && <TradeDrawer book={book} listed={listed} />}
      {book && adding && <AddTrade book={book} onClose={add.close} />}
    </Page>
  );
}
