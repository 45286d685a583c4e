import { Link } from '@tanstack/react-router';
import { useRecentTradesQuery } from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { quantityText } from '../../finance/numbers.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ShortTradeTable } from './short-trade-table.tsx';

const SHOWN = 10;

/** The latest trades in one symbol, or with none given in all. */
export function RecentTrades({ symbol }: { symbol?: string }) {
  const query = useRecordRefresh(useRecentTradesQuery({ variables: { first: SHOWN, symbol } }));
  const total = query[0].data?.trades.totalCount ?? 0;
  const all = (
    <Link to="/journal" search={{ symbol: total > 0 ? symbol : undefined }}>
      {total > SHOWN ? `All ${quantityText(total)}` : 'Your journal'}
    </Link>
  );
  return (
    <Panel title="Trade history" aside={all}>
      <Loaded query={query} what="your trades" height={24}>
        {({ trades, preferences }) =>
          trades.totalCount > 0 ? (
            <ShortTradeTable label="Trades" trades={trades.nodes} timeZone={preferences.timeZone} />
          ) : (
            <Nothing>
              You have not traded {symbol ?? 'anything'} yet. Each fill appears here, and each sale
              with its result.
            </Nothing>
          )
        }
      </Loaded>
    </Panel>
  );
}
