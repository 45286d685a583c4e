import { Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useMay } from '../../api/access.tsx';
import {
  JournalChartDocument,
  type CandleFragment,
  type JournalChartQuery,
  type JournalChartQueryVariables,
  type TradeDetailFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useReading } from '../../api/use-reading.ts';
import type { Overlay } from '../../finance/chart-series.ts';
import { addDays, formatDay } from '../../finance/dates.ts';
import { moneyText, sharesText } from '../../finance/numbers.tsx';
import { PriceFigure } from '../../finance/price-figure.tsx';
import { deedOf } from '../../finance/trade-words.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { SymbolForm } from './symbol-form.tsx';
import { daysFrom } from './trade-time.ts';

type Trade = TradeDetailFragment;

const HEIGHT = 280;
/** What led up to the position, and what came of leaving it. */
const DAYS_BEFORE = 60;
const DAYS_AFTER = 30;
/** A trade can be booked on a weekend, or before its day has a bar. */
const NEAR_DAYS = 4;
/** Trades outside the regular hours can lie somewhat beyond the day's bar. */
const FAR_RATIO = 1.25;

/** The other trades are pinned to their days, which holds on any share basis. */
function overlayOf(trade: Trade): Overlay {
  const { side, tradeDate, price, entryPrice, roundTrip } = trade;
  const others = (roundTrip?.steps.nodes ?? []).filter(
    (other) => other.tradeDate !== tradeDate || other.side !== side,
  );
  const levels: Overlay['levels'] = [
    { label: deedOf(trade), price: Number(price.amount), token: 'accent' },
  ];
  if (entryPrice)
    levels.push({ label: 'Entry', price: Number(entryPrice.amount), token: 'neutral' });
  return {
    marked: { day: tradeDate, rose: side === 'SELL', label: `This ${side.toLowerCase()}` },
    levels,
    pins: others.map((other) => ({
      day: other.tradeDate,
      kind: other.side,
      note: `${deedOf(other)} ${sharesText(other.quantity)} at ${moneyText(other.price)}`,
    })),
  };
}

function isFar({ tradeDate, price }: Trade, bars: CandleFragment[]): boolean {
  const bar = bars.find(({ date }) => date === tradeDate);
  const paid = Number(price.amount);
  return bar !== undefined && (paid > bar.high * FAR_RATIO || paid < bar.low / FAR_RATIO);
}

function NoChart({ trade: { isin, price }, children }: { trade: Trade; children: ReactNode }) {
  const { currency } = price;
  const form = useMay('JOURNAL') && isin && (
    <SymbolForm
      isin={isin}
      currency={currency}
      label={`Symbol for all trades of ${isin} in ${currency}`}
    />
  );
  return (
    <Notice title="No chart" action={form}>
      {children}
    </Notice>
  );
}

function Chart({ trade, symbol }: { trade: Trade; symbol: string }) {
  const { tradeDate, roundTrip, price } = trade;
  const last = (roundTrip?.closing ?? roundTrip?.steps.nodes.at(-1))?.tradeDate ?? tradeDate;
  const query = useRefresh(
    useReading<JournalChartQuery, JournalChartQueryVariables>(JournalChartDocument, {
      symbol,
      from: addDays((roundTrip?.opening ?? trade).tradeDate, -DAYS_BEFORE),
      to: addDays(last > tradeDate ? last : tradeDate, DAYS_AFTER),
      basis: tradeDate,
    }),
  );
  const overlay = useMemo(() => overlayOf(trade), [trade]);
  const day = formatDay(tradeDate);
  return (
    <Loaded query={query} what="the chart" height={HEIGHT + 60}>
      {({ instrument }) => {
        if (!instrument) return <NoChart trade={trade}>No source has prices for {symbol}.</NoChart>;
        const { currency, prices } = instrument;
        if (currency !== null && currency !== price.currency)
          return (
            <NoChart trade={trade}>
              The source prices {symbol} in {currency}, and this trade is in {price.currency}, so it
              is another listing. Correct the symbol to that of yours, such as SAP.DE.
            </NoChart>
          );
        if (!prices.bars.some(({ date }) => Math.abs(daysFrom(date, tradeDate)) <= NEAR_DAYS))
          return (
            <NoChart trade={trade}>
              The source has no prices for {symbol} around {day}.
            </NoChart>
          );
        return (
          <>
            <PriceFigure
              prices={prices}
              overlay={overlay}
              height={HEIGHT}
              description={`Daily candles of ${symbol} around ${day}, with the trades of this round trip, which are listed below`}
              legend={<span>B and S: its other buys and sells. On the share basis of {day}.</span>}
            />
            {isFar(trade, prices.bars) && (
              <Text size="xs" c="dimmed">
                Its price is far from that day’s range. Check the price and the symbol: a broker may
                have restated it after a split.
              </Text>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function TradeChart({ trade }: { trade: Trade }) {
  const { symbol } = trade;
  if (symbol === null)
    return (
      <NoChart trade={trade}>It has only an ISIN. Name its symbol once to see prices.</NoChart>
    );
  return <Chart key={symbol} trade={trade} symbol={symbol} />;
}
