import { isSimulated, type Instrument } from './instrument.ts';

export interface Exchange {
  timeZone: string;
  /** Regular hours on the exchange's clock, as `HH:mm`. */
  opens: string;
  closes: string;
  /** The broad index or fund that a listing here is measured against. */
  benchmark: string;
}

const EXCHANGES: readonly Exchange[] = [
  { timeZone: 'America/New_York', opens: '09:30', closes: '16:00', benchmark: 'SPY' },
];

/** Undefined for what trades around the clock, and for an exchange that is not listed. */
export function exchangeOf({ symbol, type, timeZone }: Instrument): Exchange | undefined {
  if (isSimulated(symbol) || ['CRYPTO', 'CURRENCY', 'FUTURE'].includes(type)) return undefined;
  return EXCHANGES.find((exchange) => exchange.timeZone === timeZone);
}
