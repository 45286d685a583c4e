import { useClient } from 'urql';
import {
  TradesDocument,
  type TradeRowFragment,
  type TradesQuery,
  type TradesQueryVariables,
} from '../../api/generated.ts';
import { useSymbolFilter } from '../../finance/symbol-filter.tsx';
import { allPages, UNCACHED } from '../../ui/all-pages.ts';
import { CsvButton } from '../../ui/csv-button.tsx';

const csvRowOf = (trade: TradeRowFragment) => ({
  tradeDate: trade.tradeDate,
  symbol: trade.symbol,
  side: trade.side,
  quantity: trade.quantity,
  price: trade.price.amount,
  currency: trade.price.currency,
  pnl: trade.pnl?.amount ?? null,
  emotionalTag: trade.emotionalTag,
  newsContext: trade.newsContext,
});

export function TradesCsv() {
  const client = useClient();
  const [symbol] = useSymbolFilter();
  const read = () =>
    allPages(
      (page) =>
        client.query<TradesQuery, TradesQueryVariables>(
          TradesDocument,
          { ...page, symbol },
          UNCACHED,
        ),
      ({ trades }) => trades,
    );
  return <CsvButton name="trades" rows={async () => (await read()).map(csvRowOf)} />;
}
