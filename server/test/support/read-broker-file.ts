import { readTradeFile } from '../../src/adapters/broker-files/read-trade-file.ts';
import type { FileReading, FileTrade, ReadingChoices } from '../../src/domain/imports/reading.ts';

const NO_CHOICES: ReadingChoices = {
  timeZone: null,
  account: null,
  currency: null,
  dateOrder: null,
  decimalMark: null,
  sheet: null,
  columns: null,
};

/** For a viewer in Tokyo, whose zone no broker has. */
export function readBrokerFile(
  content: string | Uint8Array,
  choices: Partial<ReadingChoices> = {},
  maxRows = 10_000,
): Promise<FileReading> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const limits = { viewerTimeZone: 'Asia/Tokyo', maxRows };
  return readTradeFile({ name: 'trades.csv', bytes }, { ...NO_CHOICES, ...choices }, limits);
}

/** `2024-03-14 14:30:00Z SHORT 10 ACME 12.5 USD fee 1 USD`. `SELL?` leaves a short to the record. */
function tradeLine(trade: FileTrade): string {
  const { side, short, price, fee, executedAt } = trade;
  return [
    trade.tradeDate,
    executedAt && `${new Date(executedAt).toISOString().slice(11, 19)}Z`,
    side === 'BUY' ? side : short === null ? 'SELL?' : short ? 'SHORT' : 'SELL',
    `${trade.quantity} ${trade.symbol ?? trade.isin} ${price.amount} ${price.currency}`,
    fee && `fee ${fee.amount} ${fee.currency}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const tradeLines = ({ trades }: FileReading) => trades.map(tradeLine);

export const skippedLines = ({ skipped }: FileReading) =>
  skipped.map(({ line, reason }) => `${line} ${reason}`);
