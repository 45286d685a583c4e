import { Text } from '@mantine/core';
import { useClient } from 'urql';
import { allPages } from '../../api/all-pages.ts';
import {
  LedgerDocument,
  useLedgerQuery,
  type LedgerKind,
  type LedgerQuery,
  type LedgerQueryVariables,
  type LedgerRowFragment,
} from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { UNCACHED } from '../../api/uncached.ts';
import { formatDay } from '../../finance/dates.ts';
import { Money, Shares } from '../../finance/numbers.tsx';
import { CsvButton } from '../../ui/csv-button.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';

const PAGE_SIZE = 10;
const UNREAD = 'The ledger cannot be read just now.';

const KINDS: Record<LedgerKind, string> = {
  DEPOSIT: 'Deposit',
  BUY: 'Buy',
  SELL: 'Sale',
  DIVIDEND: 'Dividend',
  SPLIT: 'Split',
};

const meta = { numeric: true };

const COLUMNS: Column<LedgerRowFragment>[] = [
  {
    header: 'Entry',
    meta: { wide: true },
    cell: ({ row: { original: line } }) => (
      <>
        {line.description}
        <Text size="xs" c="dimmed">
          {formatDay(line.date)} · {KINDS[line.kind]}
        </Text>
      </>
    ),
  },
  { header: 'Shares', meta, cell: ({ row }) => <Shares value={row.original.shares} /> },
  { header: 'Cash', meta, cell: ({ row }) => <Money value={row.original.cash} /> },
  { header: 'Balance', meta, cell: ({ row }) => <Money value={row.original.balance} /> },
];

const csvRowOf = (line: LedgerRowFragment) => ({
  date: line.date,
  kind: line.kind,
  symbol: line.symbol,
  description: line.description,
  shares: line.shares,
  cashUsd: line.cash.amount,
  balanceUsd: line.balance.amount,
});

export function LedgerCsv({ simulated }: { simulated: boolean }) {
  const client = useClient();
  const read = () =>
    allPages(
      (page) =>
        client.query<LedgerQuery, LedgerQueryVariables>(
          LedgerDocument,
          { ...page, simulated },
          UNCACHED,
        ),
      ({ account }) => {
        if (!account?.ledger) throw new Error(UNREAD);
        return account.ledger;
      },
    );
  return <CsvButton name="ledger" rows={async () => (await read()).map(csvRowOf)} />;
}

export function Ledger({ simulated }: { simulated: boolean }) {
  const query = useTradingRefresh(
    useLedgerQuery({ variables: { ...usePage(PAGE_SIZE), simulated } }),
  );
  return (
    <Loaded query={query} what="the ledger" height={40}>
      {({ account }) =>
        account?.ledger ? (
          <>
            <DataTable label="Ledger" columns={COLUMNS} rows={account.ledger.nodes} />
            <Pager size={PAGE_SIZE} page={account.ledger} keepScroll />
          </>
        ) : (
          <Nothing>{UNREAD}</Nothing>
        )
      }
    </Loaded>
  );
}
