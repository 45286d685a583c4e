import { IANAZone } from 'luxon';
import { NEW_YORK } from '../../domain/market/exchanges.ts';
import type { Instrument, InstrumentType } from '../../domain/market/instrument.ts';
import { quotingUnitOf, type QuotingUnit } from '../../domain/money/minor-units.ts';
import { csvRows } from './csv-table.ts';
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

export interface Listing {
  instrument: Instrument;
  /** What the folder's prices and dividends are in. */
  unit: QuotingUnit;
}

/** A symbol that the file does not list is a US equity, or with a caret a US index. */
export function unlisted(symbol: string): Listing {
  const type = symbol.startsWith('^') ? 'INDEX' : 'EQUITY';
  return {
    instrument: {
      symbol,
      name: symbol,
      aliases: [],
      type,
      currency: 'USD',
      timeZone: NEW_YORK,
      sector: null,
    },
    unit: quotingUnitOf('USD', type),
  };
}

function listingOf(row: Row<keyof typeof COLUMNS>): Listing {
  const usual = unlisted(row.symbol('symbol')).instrument;
  const type = TYPES.get(headingKey(row.text('type') ?? usual.type));
  if (!type) {
    throw row.error(
      'type',
      'is unknown. Use equity, etf, fund, index, crypto, currency or future.',
    );
  }
  const unit = quotingUnitOf(row.text('currency') ?? usual.currency, type);
  if (!/^[A-Z]{3}$/.test(unit.currency)) {
    throw row.error('currency', 'is not a currency. Use a code such as USD, or GBp for pence.');
  }
  const zone = row.text('timezone') ?? (type === 'CRYPTO' ? 'UTC' : usual.timeZone);
  // An abbreviation such as EST or IST names several zones, or one with no summer time.
  if (!/\/|^UTC$/i.test(zone) || !IANAZone.isValidZone(zone)) {
    throw row.error('timezone', 'is not a time zone. Use a name such as Europe/London.');
  }
  const instrument = {
    symbol: usual.symbol,
    name: row.text('name') ?? usual.name,
    aliases: (row.text('aliases') ?? '').split(/\s*[|;]\s*/).filter(Boolean),
    type,
    currency: unit.currency,
    timeZone: zone,
    sector: row.text('sector'),
  };
  return { instrument, unit };
}

export function parseInstrumentsFile(file: SavedFile): Map<string, Listing> {
  const listings = new Map<string, Listing>();
  for (const row of csvRows(file, COLUMNS)) {
    const listing = listingOf(row);
    const first = listings.get(listing.instrument.symbol);
    if (first && JSON.stringify(first) !== JSON.stringify(listing)) {
      throw row.error('symbol', 'is listed twice, with other details. Keep one row.');
    }
    listings.set(listing.instrument.symbol, listing);
  }
  return listings;
}
