import { SimpleGrid } from '@mantine/core';
import { Navigate, useParams } from '@tanstack/react-router';
import { Needs } from '../api/access.tsx';
import type { TradedFragment } from '../api/generated.ts';
import { HoldingTable } from '../features/journal/holding-table.tsx';
import { RecentTrades } from '../features/journal/recent-trades.tsx';
import { OpenOrders } from '../features/orders/account-orders.tsx';
import { POSITION_COLUMNS } from '../features/portfolio/position-columns.tsx';
import { Quote } from '../features/symbol/quote-header.tsx';
import { SymbolChart } from '../features/symbol/symbol-chart.tsx';
import { SymbolDecisions } from '../features/symbol/symbol-decisions.tsx';
import { HeldElsewhere, PaperPosition } from '../features/symbol/symbol-holdings.tsx';
import { SymbolMoves } from '../features/symbol/symbol-moves.tsx';
import { useInstrument } from '../features/symbol/use-instrument.ts';
import { useWatchlist } from '../features/watchlist/use-watchlist.ts';
import { WatchButton } from '../features/watchlist/watch-button.tsx';
import { SimulatedTag } from '../finance/labels.tsx';
import { DataTable } from '../ui/data-table.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';

function Actions({ symbol, tradable }: TradedFragment) {
  const watching = useWatchlist();
  return (
    <>
      <Needs scope="RESEARCH">
        <WatchButton symbol={symbol} watching={watching} />
      </Needs>
      <LinkButton variant="default" size="xs" to="/explain" search={{ symbol }}>
        Explain a move
      </LinkButton>
      {tradable && (
        <Needs scope="TRADE">
          <LinkButton variant="default" size="xs" to="/terminal" search={{ symbol }}>
            Trade
          </LinkButton>
        </Needs>
      )}
      <LinkButton size="xs" to="/analyze" search={{ symbols: symbol }}>
        Analyze
      </LinkButton>
      {watching.problem && <Notice kind="failure">{watching.problem}</Notice>}
    </>
  );
}

export default function SymbolPage() {
  const { symbol } = useParams({ from: '/symbols/$symbol' });
  const { query, instrument, quoteFailure } = useInstrument(symbol);
  if (instrument && instrument.symbol !== symbol)
    return <Navigate to="/symbols/$symbol" params={{ symbol: instrument.symbol }} replace />;
  return (
    <Page
      title={symbol}
      lead={instrument && [instrument.name, instrument.sector].filter(Boolean).join(' · ')}
      tags={<SimulatedTag simulated={instrument?.simulated ?? false} />}
      actions={instrument && <Actions {...instrument} />}
    >
      {instrument === null ? (
        <Notice kind="caution" title={`No source knows ${symbol}`}>
          There is no chart, and it cannot be analyzed or traded. Check its spelling, or search by
          name.
        </Notice>
      ) : (
        <Panel title="Chart" untitled>
          <Loaded query={query} what={symbol} height={500}>
            {() =>
              instrument && (
                <>
                  <Quote instrument={instrument} failure={quoteFailure} />
                  <SymbolChart instrument={instrument} />
                </>
              )
            }
          </Loaded>
        </Panel>
      )}
      {instrument && (
        <PaperPosition {...instrument}>
          {(rows) => <DataTable label="Position" columns={POSITION_COLUMNS} rows={rows} />}
        </PaperPosition>
      )}
      <HeldElsewhere symbol={symbol}>{(rows) => <HoldingTable holdings={rows} />}</HeldElsewhere>
      <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: 'start' }}>
        <SymbolDecisions symbol={symbol} />
        <SymbolMoves symbol={symbol} />
      </SimpleGrid>
      {instrument && <OpenOrders {...instrument} />}
      <RecentTrades symbol={symbol} />
    </Page>
  );
}
