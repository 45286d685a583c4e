import { isSimulated, type Instrument } from './instrument.ts';
import { suffixOf } from './symbols.ts';

export interface Exchange {
  timeZone: string;
  /** Regular hours on the exchange's clock, as `HH:mm`. */
  opens: string;
  closes: string;
  /** The close on the three half days of the US calendar. */
  halfDayCloses?: string;
  /** The broad index or fund that a listing here is measured against. */
  benchmark: string;
  /** What its shares are usually quoted in. With two, a price does not show which. */
  units: readonly string[];
}

export const NEW_YORK = 'America/New_York';

const US_EXCHANGES: readonly Exchange[] = [
  {
    timeZone: NEW_YORK,
    opens: '09:30',
    closes: '16:00',
    halfDayCloses: '13:00',
    benchmark: 'SPY',
    units: ['USD'],
  },
  // Yahoo puts Cboe's indices here. The VIX settles a quarter of an hour after the stocks.
  {
    timeZone: 'America/Chicago',
    opens: '08:30',
    closes: '15:15',
    halfDayCloses: '12:15',
    benchmark: 'SPY',
    units: ['USD'],
  },
];

type Row = [
  suffixes: string,
  timeZone: string,
  opens: string,
  closes: string,
  benchmark: string,
  units: string,
];

/** Where exchanges share a zone, the main one comes first: it stands for a symbol with no suffix. */
const ROWS: readonly Row[] = [
  ['TO V NE CN', 'America/Toronto', '09:30', '16:00', '^GSPTSE', 'CAD'],
  ['MX', 'America/Mexico_City', '08:30', '15:00', '^MXX', 'MXN'],
  // B3 closes at 17:00 while the US is on summer time. The later hour never shows a bar early.
  ['SA', 'America/Sao_Paulo', '10:00', '18:00', '^BVSP', 'BRL'],
  ['BA', 'America/Argentina/Buenos_Aires', '10:30', '17:00', '^MERV', 'ARS'],
  ['L IL', 'Europe/London', '08:00', '16:30', '^FTSE', 'GBp GBP'],
  ['IR', 'Europe/Dublin', '08:00', '16:30', '^ISEQ', 'EUR'],
  ['LS', 'Europe/Lisbon', '08:00', '16:30', 'PSI20.LS', 'EUR'],
  ['PA', 'Europe/Paris', '09:00', '17:30', '^FCHI', 'EUR'],
  ['AS', 'Europe/Amsterdam', '09:00', '17:30', '^AEX', 'EUR'],
  ['BR', 'Europe/Brussels', '09:00', '17:30', '^BFX', 'EUR'],
  ['DE', 'Europe/Berlin', '09:00', '17:30', '^GDAXI', 'EUR'],
  ['F SG MU DU HM HA BE', 'Europe/Berlin', '08:00', '22:00', '^GDAXI', 'EUR'],
  ['SW', 'Europe/Zurich', '09:00', '17:30', '^SSMI', 'CHF'],
  ['VI', 'Europe/Vienna', '09:00', '17:30', '^ATX', 'EUR'],
  ['MI', 'Europe/Rome', '09:00', '17:30', 'FTSEMIB.MI', 'EUR'],
  ['MC', 'Europe/Madrid', '09:00', '17:30', '^IBEX', 'EUR'],
  ['ST', 'Europe/Stockholm', '09:00', '17:30', '^OMX', 'SEK'],
  ['CO', 'Europe/Copenhagen', '09:00', '17:00', '^OMXC25', 'DKK'],
  ['OL', 'Europe/Oslo', '09:00', '16:25', 'OSEBX.OL', 'NOK'],
  ['HE', 'Europe/Helsinki', '10:00', '18:30', '^OMXH25', 'EUR'],
  ['WA', 'Europe/Warsaw', '09:00', '17:00', 'WIG20.WA', 'PLN'],
  ['AT', 'Europe/Athens', '10:30', '17:20', 'GD.AT', 'EUR'],
  ['IS', 'Europe/Istanbul', '10:00', '18:10', 'XU100.IS', 'TRY'],
  ['TA', 'Asia/Jerusalem', '10:00', '17:30', '^TA125.TA', 'ILA ILS'],
  ['SR', 'Asia/Riyadh', '10:00', '15:10', '^TASI.SR', 'SAR'],
  ['JO', 'Africa/Johannesburg', '09:00', '17:00', '^J203.JO', 'ZAc ZAR'],
  ['NS', 'Asia/Kolkata', '09:15', '15:30', '^NSEI', 'INR'],
  ['BO', 'Asia/Kolkata', '09:15', '15:30', '^BSESN', 'INR'],
  ['BK', 'Asia/Bangkok', '10:00', '16:40', '^SET.BK', 'THB'],
  ['JK', 'Asia/Jakarta', '09:00', '16:00', '^JKSE', 'IDR'],
  ['KL', 'Asia/Kuala_Lumpur', '09:00', '17:00', '^KLSE', 'MYR'],
  ['SI', 'Asia/Singapore', '09:00', '17:06', '^STI', 'SGD'],
  ['HK', 'Asia/Hong_Kong', '09:30', '16:10', '^HSI', 'HKD'],
  ['SS', 'Asia/Shanghai', '09:30', '15:00', '000001.SS', 'CNY'],
  ['SZ', 'Asia/Shanghai', '09:30', '15:00', '399001.SZ', 'CNY'],
  ['TW TWO', 'Asia/Taipei', '09:00', '13:30', '^TWII', 'TWD'],
  ['KS', 'Asia/Seoul', '09:00', '15:30', '^KS11', 'KRW'],
  ['KQ', 'Asia/Seoul', '09:00', '15:30', '^KQ11', 'KRW'],
  ['T', 'Asia/Tokyo', '09:00', '15:30', '^N225', 'JPY'],
  ['AX', 'Australia/Sydney', '10:00', '16:12', '^AXJO', 'AUD'],
  ['NZ', 'Pacific/Auckland', '10:00', '17:00', '^NZ50', 'NZD'],
];

const BY_SUFFIX = new Map(
  ROWS.flatMap(([suffixes, timeZone, opens, closes, benchmark, units]) =>
    suffixes
      .split(' ')
      .map(
        (suffix) =>
          [suffix, { timeZone, opens, closes, benchmark, units: units.split(' ') }] as const,
      ),
  ),
);

/** The exchange whose broad index this is. */
export function exchangeGaugedBy(symbol: string): Exchange | undefined {
  return [...BY_SUFFIX.values()].find((exchange) => exchange.benchmark === symbol);
}

export function exchangeWithSuffix(suffix: string): Exchange | undefined {
  return BY_SUFFIX.get(suffix);
}

export function usExchangeIn(timeZone: string): Exchange | undefined {
  return US_EXCHANGES.find((exchange) => exchange.timeZone === timeZone);
}

/** Undefined for what trades around the clock, and for an exchange that is not listed. */
export function exchangeOf(instrument: Instrument): Exchange | undefined {
  const { symbol, type, timeZone, currency } = instrument;
  if (isSimulated(symbol) || ['CRYPTO', 'CURRENCY', 'FUTURE'].includes(type)) return undefined;
  const american = usExchangeIn(timeZone);
  if (american && currency === 'USD') return american;
  return (
    BY_SUFFIX.get(suffixOf(symbol) ?? '') ??
    american ??
    [...BY_SUFFIX.values()].find((exchange) => exchange.timeZone === timeZone)
  );
}
