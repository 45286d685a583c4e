import { drawsFor } from '../../server/src/adapters/demo/draws.ts';
import { createFolderSource } from '../../server/src/adapters/folder/folder-source.ts';
import { asTradedFactor } from '../../server/src/domain/market/price-history.ts';
import { sessionOf } from '../../server/src/domain/market/sessions.ts';
import type { TradedMarket } from '../../server/src/domain/trades/traded-market.ts';
import { sharedPath } from '../../server/test/support/shared-data.ts';

/** Of a session. The simulation counts time in these, from the first day's open. */
export const MINUTES = 390;

const SYMBOLS =
  `AAPL ADBE ALB AMD AMGN AMZN APA AVGO AXP BA BBY CAT COST CRM CSCO DELL GOOGL GS HD HON
  IBM INTC JNJ JPM MCD META MSFT NFLX NVDA ORCL PG PLTR QCOM TGT TSLA TXN UBER UNH V WMT`.split(
    /\s+/u,
  );

export interface Stock {
  symbol: string;
  market: TradedMarket;
  /** Adjusted for splits. */
  priceAt(time: number): number;
  /** From the close that many days before. */
  changeAt(time: number, days: number): number;
  /** Turns an adjusted price into the price as traded. */
  factorAt(time: number): number;
}

export interface Exchange {
  stocks: Stock[];
  days: { date: string; opensAt: number }[];
}

export const dayAt = (time: number) => Math.floor(time / MINUTES);

/** Daily bars have no minutes, so these are a random bridge from the real open to the real close, within the real range. */
function stockOf(market: TradedMarket): Stock {
  const { bars, splits, instrument } = market;
  const paths = new Map<number, Float32Array>();
  function barOn(day: number) {
    const bar = bars[day];
    if (!bar)
      throw new Error(`A simulated trader has run past the prices of ${instrument.symbol}.`);
    return bar;
  }
  function pathOn(day: number): Float32Array {
    const { open, high, low, close } = barOn(day);
    const draws = drawsFor('bench path', instrument.symbol, day);
    const step = (high - low) / Math.sqrt(MINUTES);
    let end = 0;
    const walk = new Float32Array(MINUTES).map(() => (end += draws.between(-step, step)));
    return walk.map((value, minute) => {
      const price = open + value + ((close - open - end) * (minute + 1)) / MINUTES;
      return Math.min(high, Math.max(low, price));
    });
  }
  function priceAt(time: number): number {
    const path = paths.get(dayAt(time)) ?? pathOn(dayAt(time));
    paths.set(dayAt(time), path);
    return path[Math.floor(time % MINUTES)] ?? NaN;
  }
  return {
    symbol: instrument.symbol,
    market,
    priceAt,
    changeAt: (time, days) => priceAt(time) / barOn(dayAt(time) - days).close - 1,
    factorAt: (time) => asTradedFactor(splits, barOn(dayAt(time)).date),
  };
}

export async function openExchange(): Promise<Exchange> {
  const source = createFolderSource(sharedPath('market'));
  const { signal } = new AbortController();
  const stocks = await Promise.all(
    SYMBOLS.map(async (symbol) => {
      const history = await source.history(symbol, signal);
      if (!history) throw new Error(`The reference folder has no prices for ${symbol}.`);
      return stockOf({ ...history, headlines: [] });
    }),
  );
  const market = stocks[0]?.market;
  if (!market || stocks.some((stock) => stock.market.bars.length !== market.bars.length))
    throw new Error('The reference stocks do not share one calendar.');
  const days = market.bars.map(({ date }) => ({ date, ...sessionOf(market.instrument, date) }));
  return { stocks, days };
}
