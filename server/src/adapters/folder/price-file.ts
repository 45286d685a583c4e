import { byDate, type QuotedBar } from '../../domain/market/quoted-bars.ts';
import { dayOf, type Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { csvRows } from './csv-table.ts';
import type { SavedFile } from './parsed-files.ts';
import type { Columns, Row } from './rows.ts';

const COLUMNS = {
  date: { kind: 'date', required: true, aliases: ['datetime', 'timestamp', 'time', 'day'] },
  open: { kind: 'number', aliases: ['openprice'] },
  high: { kind: 'number', aliases: ['highprice'] },
  low: { kind: 'number', aliases: ['lowprice'] },
  close: { kind: 'number', required: true, aliases: ['closelast', 'closeprice', 'last', 'price'] },
  adj_close: { kind: 'number', aliases: ['adjustedclose'] },
  volume: { kind: 'number', aliases: ['vol'] },
} satisfies Columns<string>;

type Column = keyof typeof COLUMNS;

/** Vendors' closes stray a little outside the day's range; this far out is a slip of the hand. */
const MAX_RANGE_MULTIPLE = 2;

export interface PriceFile {
  /** Oldest first. */
  bars: QuotedBar[];
  savedAt: Instant;
}

function figure(row: Row<Column>, column: Column): number | null {
  const value = row.number(column);
  if (value !== null && value < 0) throw row.error(column, 'is negative. Correct it.');
  return value;
}

/** Null for a gap: a date with no prices, as Yahoo writes for a day that it lacks. */
function barOf(row: Row<Column>, timeZone: string): QuotedBar | null {
  const { day, instant, zoned } = row.moment('date') ?? row.missing('date');
  const [open, high, low] = [figure(row, 'open'), figure(row, 'high'), figure(row, 'low')];
  const [adjustedClose, volume] = [figure(row, 'adj_close'), figure(row, 'volume')];
  const close = figure(row, 'close');
  if (close === null) return open || high || low || adjustedClose ? row.missing('close') : null;
  if (close === 0) throw row.error('close', 'is not a price. Correct it, or remove the line.');
  if (high && low && high < low) throw row.error('high', `is below the low of ${low}. Correct it.`);
  for (const column of ['open', 'close'] as const) {
    const price = { open, close }[column];
    if (!price || !high || !low) continue;
    if (price > high * MAX_RANGE_MULTIPLE || price < low / MAX_RANGE_MULTIPLE) {
      const complaint = `is far outside the day's range of ${low} to ${high}. Correct it.`;
      throw row.error(column, complaint);
    }
  }
  const date = zoned && instant !== null ? dayOf(instant, timeZone) : day;
  return { date, open, high, low, close, adjustedClose, volume, unfinished: false };
}

export function parsePriceFile(file: SavedFile, timeZone: string): PriceFile {
  const seen = new Map<Day, { bar: QuotedBar; line: number }>();
  for (const row of csvRows(file, COLUMNS)) {
    const bar = barOf(row, timeZone);
    if (!bar) continue;
    const first = seen.get(bar.date);
    if (first && JSON.stringify(first.bar) !== JSON.stringify(bar)) {
      throw row.error(
        'date',
        `is also on line ${first.line}, with other figures. Keep one row a day.`,
      );
    }
    seen.set(bar.date, first ?? { bar, line: row.line });
  }
  return { bars: [...seen.values()].map(({ bar }) => bar).toSorted(byDate), savedAt: file.savedAt };
}
