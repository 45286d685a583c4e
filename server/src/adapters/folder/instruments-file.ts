import { IANAZone } from 'luxon';
import { isCaretlessGauge } from '../../domain/market/benchmarks.ts';
import type { InstrumentType } from '../../domain/market/instrument.ts';
import { csvRows } from './csv-table.ts';
import { unlisted, type Entry } from './listing.ts';
import type { SavedFile } from './parsed-files.ts';
import { headingKey, type Columns, type Row } from './rows.ts';

const COLUMNS = {
  symbol: { kind: 'text', required: true, aliases: ['ticker'] },
  name: { kind: 'text' },
  aliases: { kind: 'text', aliases: ['alias'] },
  type: { kind: 'text' },
  currency: { kind: 'text' },
  timezone: { kind: 'text' },
  sector: { kind: 'text' },
} satisfies Columns<string>;

const TYPES = new Map<string, InstrumentType>([
  ['equity', 'EQUITY'],
  ['stock', 'EQUITY'],
  ['etf', 'FUND'],
  ['fund', 'FUND'],
  ['mutualfund', 'FUND'],
  ['index', 'INDEX'],
  ['crypto', 'CRYPTO'],
  ['cryptocurrency', 'CRYPTO'],
  ['currency', 'CURRENCY'],
  ['future', 'FUTURE'],
]);

function entryOf(row: Row<keyof typeof COLUMNS>): Entry {
  const usual = unlisted(row.symbol('symbol'));
  // `TNX` with no type is the yield, and not a share priced in dollars.
  const usualType = isCaretlessGauge(usual.symbol) ? 'INDEX' : usual.type;
  const type = TYPES.get(headingKey(row.text('type') ?? usualType));
  if (!type) {
    throw row.error(
      'type',
      'is unknown. Use equity, etf, fund, index, crypto, currency or future.',
    );
  }
  const currency = row.text('currency');
  if (currency !== null && !/^[A-Z]{3}$/i.test(currency)) {
    throw row.error('currency', 'is not a currency. Use a code such as USD, or GBp for pence.');
  }
  const timeZone = row.text('timezone');
  // An abbreviation such as EST or IST names several zones, or one with no summer time.
  if (timeZone !== null && !(/\/|^UTC$/i.test(timeZone) && IANAZone.isValidZone(timeZone))) {
    throw row.error('timezone', 'is not a time zone. Use a name such as Europe/London.');
  }
  return {
    symbol: usual.symbol,
    name: row.text('name') ?? usual.name,
    aliases: (row.text('aliases') ?? '').split(/\s*[|;]\s*/).filter(Boolean),
    type,
    currency,
    timeZone,
    sector: row.text('sector'),
  };
}

export function parseInstrumentsFile(file: SavedFile): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const row of csvRows(file, COLUMNS)) {
    const entry = entryOf(row);
    const first = entries.get(entry.symbol);
    if (first && JSON.stringify(first) !== JSON.stringify(entry)) {
      throw row.error('symbol', 'is listed twice, with other details. Keep one row.');
    }
    entries.set(entry.symbol, entry);
  }
  return entries;
}
