import { Navigate, useSearch } from '@tanstack/react-router';
import { Needs } from '../api/access.tsx';
import type { OrderFieldsFragment } from '../api/generated.ts';
import { RecentTrades } from '../features/journal/recent-trades.tsx';
import { OpenOrders } from '../features/orders/account-orders.tsx';
import { CancelButton } from '../features/orders/cancel-button.tsx';
import { OrderStanding } from '../features/orders/order-status.tsx';
import { QuoteHeader } from '../features/symbol/quote-header.tsx';
import { SymbolChart } from '../features/symbol/symbol-chart.tsx';
import { useInstrument } from '../features/symbol/use-instrument.ts';
import { NoSymbol, NoTicket } from '../features/terminal/no-symbol.tsx';
import { SymbolSearch } from '../features/terminal/symbol-search.tsx';
import { Area, TerminalGrid } from '../features/terminal/terminal-grid.tsx';
import { Ticket } from '../features/ticket/ticket.tsx';
import { useWatchlist, type Watching } from '../features/watchlist/use-watchlist.ts';
import { WatchButton } from '../features/watchlist/watch-button.tsx';
import { Watchlist } from '../features/watchlist/watchlist.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';

const standingOf = (order: OrderFieldsFragment) => (
  <>
    <div>
      <OrderStanding {...order} />
    </div>
    <CancelButton order={order} />
  </>
);

function ReadOnlyTicket() {
  return <Notice>Your role follows prices, and places no orders.</Notice>;
}

function Trading({ symbol, watching }: { symbol: string; watching: Watching }) {
  const { query, instrument, quoteFailure } = useInstrument(symbol);
  if (instrument === null) return <Idle unknown={symbol} />;
  return (
    <>
      <Area name="chart">
        <Panel title="Chart" untitled>
          <Loaded query={query} what={symbol} height={540}>
            {() =>
              instrument && (
                <>
                  <QuoteHeader
                    instrument={instrument}
                    failure={quoteFailure}
                    actions={
                      <Needs scope="RESEARCH">
                        <WatchButton symbol={instrument.symbol} watching={watching} />
                      </Needs>
                    }
                  />
                  <SymbolChart instrument={instrument} />
                </>
              )
            }
          </Loaded>
        </Panel>
      </Area>
      {instrument && (
        <>
          <Area name="ticket">
            <Needs scope="TRADE" otherwise={<ReadOnlyTicket />}>
              <Ticket instrument={instrument} standingOf={standingOf} />
            </Needs>
          </Area>
          <Area name="activity">
            <OpenOrders {...instrument} />
            <RecentTrades symbol={instrument.symbol} />
          </Area>
        </>
      )}
    </>
  );
}

function Idle({ unknown }: { unknown?: string }) {
  return (
    <>
      <Area name="chart">
        <NoSymbol unknown={unknown} />
      </Area>
      <Area name="ticket">
        <Needs scope="TRADE" otherwise={<ReadOnlyTicket />}>
          <NoTicket />
        </Needs>
      </Area>
      <Area name="activity">
        <RecentTrades />
      </Area>
    </>
  );
}

export default function Terminal() {
  const { symbol } = useSearch({ from: '/terminal' });
  const watching = useWatchlist();
  const first = watching.symbols?.[0];
  if (!symbol && first)
    return <Navigate from="/terminal" search={(now) => ({ ...now, symbol: first })} replace />;
  return (
    <Page title="Terminal" lead="Trade by hand, with paper money." actions={<SymbolSearch />}>
      <TerminalGrid>
        {symbol ? <Trading key={symbol} symbol={symbol} watching={watching} /> : <Idle />}
        <Area name="watchlist">
          <Watchlist watching={watching} chosen={symbol?.toUpperCase()} />
        </Area>
      </TerminalGrid>
    </Page>
  );
}
