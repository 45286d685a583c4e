import type { Dividend } from '../../domain/market/dividends.ts';
import type { Filing } from '../../domain/market/filings.ts';
import { daysBetween, instantOf, type Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { csvRows } from './csv-table.ts';
import { publicFrom, type Moment } from '../tables/date-spellings.ts';
import type { SavedFile } from './parsed-files.ts';
import type { Columns, ColumnSpec, Row } from './rows.ts';

const SYMBOL: ColumnSpec = { kind: 'text', required: true, aliases: ['ticker'] };
const FIGURE: ColumnSpec = { kind: 'number' };

/** Rows that repeat exactly count once. A reader gives null for a row to pass over. */
function bySymbol<Name extends string, Item>(
  rows: Row<Name | 'symbol'>[],
  read: (row: Row<Name | 'symbol'>) => Item | null,
): Map<string, Item[]> {
  const items = new Map<string, Map<string, Item>>();
  for (const row of rows) {
    const symbol = row.symbol('symbol');
    const item = read(row);
    if (item === null) continue;
    items.set(
      symbol,
      (items.get(symbol) ?? new Map<string, Item>()).set(JSON.stringify(item), item),
    );
  }
  return new Map([...items].map(([symbol, distinct]) => [symbol, [...distinct.values()]]));
}

const ACTION_COLUMNS = {
  symbol: SYMBOL,
  ex_date: { kind: 'date', required: true, aliases: ['date'] },
  type: { kind: 'text', required: true },
  value: { kind: 'number', required: true },
} satisfies Columns<string>;

/** A split's amount is new shares for each old one; a dividend's is in the quoting unit. */
export type CorporateAction = Dividend & { type: 'split' | 'dividend' };

export function parseActionsFile(file: SavedFile): Map<string, CorporateAction[]> {
  return bySymbol(csvRows(file, ACTION_COLUMNS), (row): CorporateAction => {
    const type = row.text('type')?.toLowerCase();
    if (type !== 'split' && type !== 'dividend') {
      throw row.error('type', 'is unknown. Use split or dividend.');
    }
    const amount = row.number('value') ?? row.missing('value');
    if (amount < 0 || (amount === 0 && type === 'split')) {
      throw row.error('value', 'is not above zero. A 1-for-10 reverse split is 0.1.');
    }
    return { type, amount, date: (row.moment('ex_date') ?? row.missing('ex_date')).day };
  });
}

const EARNINGS_COLUMNS = {
  symbol: SYMBOL,
  report_date: { kind: 'date', required: true, aliases: ['date'] },
} satisfies Columns<string>;

export function parseEarningsFile(file: SavedFile): Map<string, Day[]> {
  return bySymbol(
    csvRows(file, EARNINGS_COLUMNS),
    (row) => (row.moment('report_date') ?? row.missing('report_date')).day,
  );
}

const FILING_COLUMNS = {
  symbol: SYMBOL,
  start_date: { kind: 'date' },
  end_date: { kind: 'date', required: true },
  filing_date: { kind: 'date', required: true },
  acceptance_datetime: { kind: 'date' },
  revenues: { kind: 'number', aliases: ['revenue'] },
  gross_profit: FIGURE,
  operating_income_loss: { kind: 'number', aliases: ['operatingincome'] },
  net_income_loss: { kind: 'number', aliases: ['netincome'] },
  assets: FIGURE,
  liabilities: FIGURE,
  equity: FIGURE,
  net_cash_flow_from_operating_activities: { kind: 'number', aliases: ['operatingcashflow'] },
} satisfies Columns<string>;

/** Some retailers have a quarter of 17 weeks. A longer period is a half or a whole year. */
const MAX_QUARTER_DAYS = 120;

/** A filing before its company's zone is known. */
export type FilingRow = Omit<Filing, 'knownAt'> & { filed: Moment; acceptedAt: Instant | null };

export function parseFilingsFile(file: SavedFile): Map<string, FilingRow[]> {
  return bySymbol(csvRows(file, FILING_COLUMNS), (row): FilingRow | null => {
    const periodEnd = (row.moment('end_date') ?? row.missing('end_date')).day;
    const start = row.moment('start_date');
    if (start && daysBetween(start.day, periodEnd) > MAX_QUARTER_DAYS) return null;
    const filed = row.moment('filing_date') ?? row.missing('filing_date');
    if (filed.day < periodEnd) {
      throw row.error('filing_date', `is before the quarter's end, ${periodEnd}. Correct it.`);
    }
    return {
      periodEnd,
      // A spreadsheet adds midnight to a plain date, which must not make it public a day early.
      filed: filed.zoned ? filed : { ...filed, instant: null },
      acceptedAt: row.moment('acceptance_datetime')?.instant ?? null,
      revenue: row.number('revenues'),
      grossProfit: row.number('gross_profit'),
      operatingIncome: row.number('operating_income_loss'),
      netIncome: row.number('net_income_loss'),
      operatingCashFlow: row.number('net_cash_flow_from_operating_activities'),
      assets: row.number('assets'),
      liabilities: row.number('liabilities'),
      equity: row.number('equity'),
    };
  });
}

/** Known from its filing date: at the time of acceptance if that is given, else from the next day. */
export function filingIn({ filed, acceptedAt, ...figures }: FilingRow, timeZone: string): Filing {
  const knownAt =
    acceptedAt === null
      ? publicFrom(filed, timeZone)
      : Math.max(acceptedAt, instantOf(filed.day, '00:00', timeZone));
  return { ...figures, knownAt };
}
