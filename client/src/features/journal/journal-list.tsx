import { Button, Group, Text } from '@mantine/core';
import { IconArrowsExchange } from '@tabler/icons-react';
import { Navigate } from '@tanstack/react-router';
import { useEffect, useMemo } from 'react';
import {
  JournalPageDocument,
  type JournalPageQuery,
  type JournalPageQueryVariables,
} from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { useReading } from '../../api/use-reading.ts';
import { counted } from '../../finance/vocabulary.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { listIn, listParameter } from '../../ui/url-state.ts';
import classes from './journal.module.css';
import { NoMatch } from './no-match.tsx';
import { roundTripColumns, tradeIdOf } from './round-trip-columns.tsx';
import { tradeColumns } from './trade-columns.tsx';
import { ORDERS, useJournalView } from './use-journal-view.ts';

export const PAGE_SIZE = 50;

const rowId = ({ id }: { id: string }) => id;

function Rows({ trades, roundTrips, timeZone }: JournalPageQuery & { timeZone: string }) {
  const { order, change } = useJournalView();
  const columns = useMemo(
    () => ({ trades: tradeColumns(timeZone), roundTrips: roundTripColumns(timeZone) }),
    [timeZone],
  );
  const sort = {
    by: { id: order.sort, desc: order.direction === 'DESC' },
    onChange: ({ id, desc }: { id: string; desc: boolean }) =>
      change({
        sort: ORDERS.find((each) => each.sort === id)?.sort,
        direction: desc ? 'DESC' : 'ASC',
      }),
  };
  return (
    <>
      {trades && (
        <DataTable
          label="Trades"
          columns={columns.trades}
          rows={trades.nodes}
          rowId={rowId}
          sort={sort}
        />
      )}
      {roundTrips && (
        <DataTable
          label="Round trips"
          columns={columns.roundTrips}
          rows={roundTrips.nodes}
          rowId={rowId}
          sort={sort}
        />
      )}
    </>
  );
}

interface Props {
  timeZone: string;
  /** Told the trades that the rows open, in order. Must keep its identity between renders. */
  onListed: (tradeIds: string[]) => void;
}

/** One page of trades or of round trips. The last one stays in sight until the next has come. */
export function JournalList({ timeZone, onListed }: Props) {
  const { inUrl, filter, order, filterCount, clear } = useJournalView();
  const roundTrips = inUrl.view === 'round-trips';
  const query = useRecordRefresh(
    useReading<JournalPageQuery, JournalPageQueryVariables>(JournalPageDocument, {
      ...usePage(PAGE_SIZE),
      ...order,
      symbol: inUrl.symbol,
      filter,
      roundTrips,
    }),
  );
  const [{ data, error, fetching }] = query;
  useEffect(() => {
    onListed(data?.trades?.nodes.map(rowId) ?? data?.roundTrips?.nodes.map(tradeIdOf) ?? []);
    return () => onListed([]);
  }, [data, onListed]);

  // A correction can take away the row that a page starts after, or every row of the last page.
  const page = data?.trades ?? data?.roundTrips;
  const gone = error ? !error.networkError : page?.nodes.length === 0;
  if (inUrl.after && gone && !fetching) {
    const after = listParameter(listIn(inUrl.after).slice(0, -1));
    return <Navigate to="/journal" search={{ ...inUrl, after }} replace />;
  }

  const noun = roundTrips ? 'round trip' : 'trade';
  return (
    <Loaded query={query} what={`your ${noun}s`} height={480}>
      {(found) => {
        if (!page?.totalCount && filterCount > 0) return <NoMatch noun={noun} />;
        if (!page?.totalCount)
          return (
            <Empty icon={IconArrowsExchange} title={`No ${noun}s`}>
              A round trip begins with a buy or a short sale, and your record has neither.
            </Empty>
          );
        return (
          <>
            <Group justify="space-between" gap="0 1rem" fz="xs" c="dimmed" mih={22}>
              <Group gap="xs">
                <Text inherit>
                  {counted(page.totalCount, noun)} {filterCount > 0 ? 'found' : 'in all'}
                </Text>
                {filterCount > 0 && (
                  <Button variant="default" size="compact-xs" onClick={clear}>
                    Clear the filters
                  </Button>
                )}
              </Group>
              <Text inherit>Results are net of fees. </Text>
            </Group>
            <div className={classes.rows} aria-busy={fetching}>
              <Rows {...found} timeZone={timeZone} />
            </div>
            <Pager
              size={PAGE_SIZE}
              page={page}
              newestFirst={order.sort === 'DATE' && order.direction === 'DESC'}
            />
          </>
        );
      }}
    </Loaded>
  );
}
