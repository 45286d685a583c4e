import { outdateRecord } from '../../src/db/trades/record-version.ts';
import { executionColumns } from '../../src/db/trades/trade-rows.ts';
import { tagRecord } from '../../src/domain/coaching/tags.ts';
import type { Bar } from '../../src/domain/market/price-history.ts';
import { addDays, isWeekend, type Day } from '../../src/domain/time/day.ts';
import { HOUR_MS } from '../../src/domain/time/instant.ts';
import { matchRecord, type TradeRecord } from '../../src/domain/trades/matching.ts';
import type { Execution, Side, StoredTrade } from '../../src/domain/trades/trade.ts';
import type { TradedMarket } from '../../src/domain/trades/traded-market.ts';
import { finish } from '../../src/domain/work/work.ts';
import type { Desk } from '../../src/services/desk.ts';
import { ZORVEX } from './made-up-market.ts';

function weekdaysFrom(first: Day, count: number): Day[] {
  return Array.from({ length: count * 2 }, (_, index) => addDays(first, index))
    .filter((day) => !isWeekend(day))
    .slice(0, count);
}

/** Ten shares. */
export function execution(
  symbol: string,
  side: Side,
  price: number,
  at: string | number,
): Execution {
  const time = new Date(at);
  return {
    symbol,
    isin: null,
    name: null,
    side,
    short: null,
    quantity: '10',
    price: { amount: price.toFixed(2), currency: 'USD' },
    fee: null,
    tradeDate: time.toISOString().slice(0, 10),
    executedAt: time.getTime(),
  };
}

/** Held for the hour before `soldAt`, in a symbol that no market knows. */
export function roundTrip(soldAt: string, result: number): Execution[] {
  return [
    execution('PAST', 'BUY', 100, Date.parse(soldAt) - HOUR_MS),
    execution('PAST', 'SELL', 100 + result / 10, soldAt),
  ];
}

/** Waits three hours after a gain, and two minutes after each of 15 losses. Ends on a gain. */
export function avenger(eachRevengeMakes = -80): Execution[] {
  return weekdaysFrom('2023-11-01', 31).flatMap((day, index) =>
    index % 2 === 1
      ? [...roundTrip(`${day}T15:00Z`, -10), ...roundTrip(`${day}T16:02Z`, eachRevengeMakes)]
      : [...roundTrip(`${day}T15:00Z`, 30), ...roundTrip(`${day}T19:00Z`, 5)],
  );
}

export function flatBar(date: Day, close: number): Bar {
  const prices = { open: close, high: close, low: close, close, adjustedClose: close };
  return { date, ...prices, volume: 1000, unfinished: false };
}

/** Zorvex stays at 100, but for one day in twenty at 110 and another at 90. */
export const SPIKY_BARS: Bar[] = weekdaysFrom('2023-01-02', 360).map((date, index) => {
  const close = { 10: 110, 19: 90 }[index % 20] ?? 100;
  return flatBar(date, close);
});

export const SPIKY_MARKET: TradedMarket = {
  instrument: ZORVEX,
  bars: SPIKY_BARS,
  splits: [],
  headlines: [],
};

/** Eighteen round trips in Zorvex, each bought and sold on these days of its twenty. */
function spikeTrader(buyOn: number, sellOn: number): Execution[] {
  return SPIKY_BARS.flatMap(({ date, close }, index) => {
    const side = { [buyOn]: 'BUY' as const, [sellOn]: 'SELL' as const }[index % 20];
    return side ? execution(ZORVEX.symbol, side, close, `${date}T19:00Z`) : [];
  });
}

/** Each loses 100 USD on every round trip. */
export const CHASER = spikeTrader(10, 17);
export const PANICKER = spikeTrader(16, 19);

export function recordOf(
  executions: readonly (Execution & Partial<Pick<StoredTrade, 'own'>>)[],
  today: Day = '2024-06-03',
): TradeRecord {
  const stored = { account: 'Mine', paper: null, importId: null, own: null, note: null };
  const trades = executions.map((one, index) => ({ ...stored, ...one, id: `t${index}` }));
  const markets = new Map([[ZORVEX.symbol, SPIKY_MARKET]]);
  const record = finish(matchRecord({ trades, splits: [], markets, today }));
  finish(tagRecord(record));
  return record;
}

/** Adds to the owner's record. */
export async function storeTrades(
  { prisma }: Desk,
  executions: readonly Execution[],
): Promise<void> {
  const { id: ownerId } = await prisma.user.findUniqueOrThrow({ where: { profile: 'OWNER' } });
  await prisma.$transaction(async (transaction) => {
    await transaction.trade.createMany({
      data: executions.map((one) => ({ ...executionColumns(one), ownerId, account: 'Mine' })),
    });
    await outdateRecord(transaction, ownerId);
  });
}
