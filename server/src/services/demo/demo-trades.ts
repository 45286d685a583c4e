import { Decimal } from 'decimal.js';
import { roundPrice } from '../../domain/facts/figures.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { asTradedFactor } from '../../domain/market/price-history.ts';
import { sessionOf } from '../../domain/market/sessions.ts';
import type { TimeWindow } from '../../domain/news/article.ts';
import { RELEVANCE, relevanceOf } from '../../domain/news/relevance.ts';
import type { Day } from '../../domain/time/day.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { EmotionalTag, Side, Trade } from '../../domain/trades/trade.ts';
import type { MarketData } from '../../ports/market-data.ts';

/** Results that beat estimates, with the article's full text: the seeded drafts are about this. */
export const DEMO_SEED_MOVE: { symbol: string; date: Day } = {
  symbol: 'NIMB.DEMO',
  date: '2022-05-04',
};

type Order = readonly [date: Day, side: Side, quantity: number, symbol: string, tag: EmotionalTag];

/**
 * The trader chases three jumps, sells four falls at a loss, and three times bets bigger on the day
 * after. The trades made on quiet days do well. Each sale closes the whole of one purchase.
 */
const ORDERS: readonly Order[] = [
  ['2021-03-15', 'BUY', 30, 'JUNI.DEMO', 'DISCIPLINED'],
  ['2021-04-06', 'BUY', 20, 'NIMB.DEMO', 'DISCIPLINED'],
  ['2021-04-28', 'BUY', 15, 'ACME.DEMO', 'FOMO_BUY'],
  ['2021-06-28', 'SELL', 30, 'JUNI.DEMO', 'DISCIPLINED'],
  ['2021-07-27', 'SELL', 15, 'ACME.DEMO', 'PANIC_SELL'],
  ['2021-07-28', 'BUY', 35, 'GLIM.DEMO', 'REVENGE_TRADE'],
  ['2021-08-10', 'SELL', 35, 'GLIM.DEMO', 'PANIC_SELL'],
  ['2021-08-30', 'SELL', 20, 'NIMB.DEMO', 'DISCIPLINED'],
  ['2021-10-19', 'BUY', 100, 'KEST.DEMO', 'FOMO_BUY'],
  ['2021-11-09', 'SELL', 100, 'KEST.DEMO', 'PANIC_SELL'],
  ['2021-11-10', 'BUY', 70, 'JUNI.DEMO', 'REVENGE_TRADE'],
  ['2021-11-29', 'SELL', 70, 'JUNI.DEMO', 'DISCIPLINED'],
  ['2022-01-10', 'BUY', 40, 'CIND.DEMO', 'DISCIPLINED'],
  ['2022-02-22', 'BUY', 20, 'ACME.DEMO', 'FOMO_BUY'],
  ['2022-03-21', 'SELL', 40, 'CIND.DEMO', 'DISCIPLINED'],
  ['2022-04-27', 'SELL', 20, 'ACME.DEMO', 'PANIC_SELL'],
  ['2022-04-28', 'BUY', 90, 'VOLM.DEMO', 'REVENGE_TRADE'],
];

/** The demo trader's record, oldest first: each order filled at its day's close, with no fee. */
export async function demoTrades(market: MarketData): Promise<Trade[]> {
  const fills = await Promise.all(ORDERS.map((order) => fill(order, market)));
  return fills.map((trade, index) => {
    const purchase = fills.slice(0, index).findLast(({ symbol }) => symbol === trade.symbol);
    if (trade.side === 'BUY' || !purchase) return trade;
    const gain = new Decimal(trade.price.amount).minus(purchase.price.amount).times(trade.quantity);
    const pnl = { amount: gain.toFixed(2), currency: trade.price.currency };
    return { ...trade, entryPrice: purchase.price, pnl };
  });
}

async function fill(order: Order, market: MarketData): Promise<Trade> {
  const [tradeDate, side, quantity, symbol, emotionalTag] = order;
  const history = (await market.history(symbol))?.value;
  const bar = history?.bars.find(({ date, unfinished }) => date === tradeDate && !unfinished);
  if (!history || !bar) {
    throw new UnavailableError(
      `The demo trader trades ${symbol} on ${tradeDate}, and market time has not passed that day.`,
    );
  }
  const { instrument, splits } = history;
  const { opensAt, closesAt } = sessionOf(instrument, tradeDate);
  const executedAt = closesAt - SECOND_MS;
  const price = roundPrice(bar.close * asTradedFactor(splits, tradeDate));
  return {
    id: `${tradeDate} ${symbol}`,
    isin: null,
    name: null,
    short: null,
    fee: null,
    account: 'Demo',
    paper: null,
    importId: null,
    own: null,
    note: null,
    openedQuantity: '0',
    unmatchedQuantity: '0',
    roundTripId: null,
    tagReason: null,
    symbol,
    side,
    quantity: String(quantity),
    price: { amount: price.toFixed(2), currency: instrument.currency },
    tradeDate,
    executedAt,
    entryPrice: null,
    pnl: null,
    emotionalTag,
    newsContext: await eventHeadline(market, instrument, { from: opensAt, to: executedAt }),
  };
}

/** The first headline of the day that reports an event at the company; null on a quiet day. */
async function eventHeadline(market: MarketData, instrument: Instrument, window: TimeWindow) {
  const { value: newestFirst } = await market.headlines(instrument, window);
  const isEvent = (title: string) => relevanceOf(title, instrument) >= RELEVANCE.MINOR_EVENT;
  return newestFirst.map(({ title }) => title).findLast(isEvent) ?? null;
}
