import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { FileReading, FileTrade } from '../../domain/imports/reading.ts';
import { writeMoney } from '../../domain/money/exact.ts';
import { checkedExecution, MAX_NOTE_CHARACTERS } from '../../domain/trades/checked-trade.ts';
import { summedFees } from './fees.ts';
import type { Fill } from './fills.ts';
import { fingerprinter } from './fingerprints.ts';
import type { Format } from './format.ts';
import { wallClock } from './moments.ts';
import { oldestFirst, type TimedFill } from './order.ts';
import type { TableRows } from './read-rows.ts';
import { eachInSlices } from './slices.ts';

function shortOf({ side, effect }: Fill, marksShorts: boolean): boolean | null {
  if (side === 'BUY') return effect === 'CLOSES' || null;
  if (effect !== null) return effect === 'OPENS';
  return marksShorts ? false : null;
}

/** Gives each fill what only the whole file can: its time, place, fees and fingerprint. */
export async function fileTrades(
  { fills, order, orders, skipped: others }: TableRows,
  format: Format,
  timeZone: string,
  onProgress: (fraction: number) => void,
): Promise<Pick<FileReading, 'trades' | 'skipped' | 'timeZone'>> {
  // Spreadsheets and databases add midnight to a date that has no time.
  const hasTimes = format.verbatim ?? fills.some(({ time }) => time && time.clockMs !== 0);
  const marksShorts =
    format.marksShorts ??
    (format.broker === null &&
      fills.some(({ side, effect }) => side === 'SELL' && effect === 'OPENS'));
  const instantAt = wallClock(timeZone);
  const timed: TimedFill[] = [];
  await eachInSlices(fills, (fill) => {
    timed.push({ fill, executedAt: hasTimes && fill.time ? instantAt(fill.time) : null });
  });

  const now = Date.now();
  const fingerprintOf = fingerprinter();
  function tradeOf({ fill, executedAt }: TimedFill): FileTrade {
    const { line, account, price, quantity, orderId } = fill;
    const fees = orderId ? [...fill.fees, ...orders.shareOf(orderId, quantity)] : fill.fees;
    const rate = fill.rate ?? (orderId ? orders.of(orderId).rate : null);
    const [fee = null, ...unconverted] = summedFees(fees, price, rate);
    const trade = checkedExecution(
      {
        symbol: fill.security.symbol,
        isin: fill.security.isin,
        name: fill.name,
        side: fill.side,
        short: shortOf(fill, marksShorts),
        quantity: String(quantity),
        price: { amount: String(price.amount), currency: price.currency },
        fee,
        tradeDate: fill.day,
        executedAt,
      },
      now,
    );
    // A trade has one fee, in one currency.
    const remarks = unconverted.map(
      ({ amount, currency }) => `A further fee of ${writeMoney(amount, currency)} is not counted.`,
    );
    const note =
      [...remarks, fill.note ?? ''].join(' ').trim().slice(0, MAX_NOTE_CHARACTERS) || null;
    const clockMs = executedAt === null ? null : (fill.time?.clockMs ?? null);
    return { line, account, note, fingerprint: fingerprintOf(account, trade, clockMs), ...trade };
  }

  const trades: FileTrade[] = [];
  const skipped = [...others];
  await eachInSlices(
    await oldestFirst(timed, order),
    (each) => {
      try {
        trades.push(tradeOf(each));
      } catch (error) {
        if (!(error instanceof InvalidInputError)) throw error;
        skipped.push({ line: each.fill.line, reason: error.message });
      }
    },
    (visited) => onProgress(visited / fills.length),
  );
  return {
    trades,
    skipped: skipped.toSorted((one, other) => one.line - other.line),
    timeZone: hasTimes && fills.some(({ time }) => time?.zone === null) ? timeZone : null,
  };
}
