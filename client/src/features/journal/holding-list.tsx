import { Text } from '@mantine/core';
import { IconBriefcase } from '@tabler/icons-react';
import { useFeedRevision } from '../../api/feed.tsx';
import { useJournalHoldingsQuery, type HoldingRowFragment } from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { APART, HoldingTable } from './holding-table.tsx';
import { PAGE_SIZE } from './journal-list.tsx';
import { NoMatch } from './no-match.tsx';
import { useJournalView } from './use-journal-view.ts';

/** The API gives all holdings at once, so they are filtered and paged here. */
export function HoldingList() {
  const { search = '', symbol, account } = useJournalView().inUrl;
  const { after } = usePage(PAGE_SIZE);
  const query = useRecordRefresh(useJournalHoldingsQuery(), useFeedRevision('THESIS_ALERT'));
  const matches = (holding: HoldingRowFragment) =>
    (!account || holding.account === account) &&
    (!symbol || [holding.symbol, holding.isin].includes(symbol.toUpperCase())) &&
    [holding.symbol, holding.isin, holding.name].some((field) =>
      field?.toLowerCase().includes(search.toLowerCase()),
    );
  return (
    <Loaded query={query} what="your holdings" height={240}>
      {({ holdings }) => {
        if (holdings.length === 0)
          return (
            <Empty icon={IconBriefcase} title="Nothing is left open">
              Shares that an imported or typed trade bought, and no later one sold, appear here.
              Paper positions are on the Portfolio page.
            </Empty>
          );
        const found = holdings.filter(matches).toReversed();
        if (found.length === 0) return <NoMatch noun="holding" />;
        const start = Number(after) || 0;
        const end = start + PAGE_SIZE;
        const pageInfo = { endCursor: String(end), hasNextPage: end < found.length };
        return (
          <>
            <Text size="xs" c="dimmed">
              {APART}
            </Text>
            <HoldingTable holdings={found.slice(start, end)} />
            <Pager size={PAGE_SIZE} page={{ totalCount: found.length, pageInfo }} />
          </>
        );
      }}
    </Loaded>
  );
}
