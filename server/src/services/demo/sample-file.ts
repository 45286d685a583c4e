import type { Execution } from '../../domain/trades/trade.ts';

export const SAMPLE_ACCOUNT = 'Sample';
const HEADER = 'Date,Time,Symbol,Side,Quantity,Price,Currency,Fee';

export interface SampleFile {
  name: string;
  text: string;
}

/** Its times state their zone, so that they mean the same to everyone who imports it. */
export function sampleFileOf(trades: readonly Execution[]): SampleFile {
  const rows = trades.map(({ tradeDate, executedAt, symbol, side, quantity, price, fee }) => {
    const time =
      executedAt === null ? '' : `${new Date(executedAt).toISOString().slice(11, 19)} UTC`;
    return [
      tradeDate,
      time,
      symbol,
      side,
      quantity,
      price.amount,
      price.currency,
      fee?.amount,
    ].join();
  });
  return { name: 'sample-trades.csv', text: `${[HEADER, ...rows].join('\n')}\n` };
}
