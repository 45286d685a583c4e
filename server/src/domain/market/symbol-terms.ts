import { exchangeGaugedBy, exchangeWithSuffix, NEW_YORK } from './exchanges.ts';
import type { Instrument, InstrumentType } from './instrument.ts';
import { suffixOf } from './symbols.ts';

/** What a symbol's spelling says of its instrument. */
export interface SymbolTerms {
  type: InstrumentType;
  /** Null for an exchange that is not in the table. */
  timeZone: string | null;
  /** What its prices may be quoted in; empty for such an exchange. */
  units: readonly string[];
}

const CURRENCIES = new Set([...Intl.supportedValuesOf('currency'), 'BTC', 'ETH']);
/** Tether and USD Coin stand for dollars. */
const COIN_PAIR = /-(?:(USD)[TC]|([A-Z]{3}))$/u;
/** `EURUSD=X` is in dollars, and `JPY=X` in yen. */
const CURRENCY_PAIR = /([A-Z]{3})=X$/u;

export function termsOf(symbol: string): SymbolTerms {
  const coin = COIN_PAIR.exec(symbol);
  const coinUnit = coin?.[1] ?? coin?.[2] ?? '';
  if (CURRENCIES.has(coinUnit)) return { type: 'CRYPTO', timeZone: 'UTC', units: [coinUnit] };
  const rateUnit = CURRENCY_PAIR.exec(symbol)?.[1];
  if (rateUnit) return { type: 'CURRENCY', timeZone: 'Europe/London', units: [rateUnit] };
  if (symbol.endsWith('=F')) return { type: 'FUTURE', timeZone: NEW_YORK, units: ['USD'] };

  const gauged = exchangeGaugedBy(symbol);
  const type = gauged || symbol.startsWith('^') ? 'INDEX' : 'EQUITY';
  const suffix = suffixOf(symbol) ?? 'US';
  if (!gauged && suffix === 'US') return { type, timeZone: NEW_YORK, units: ['USD'] };
  const exchange = gauged ?? exchangeWithSuffix(suffix);
  return { type, timeZone: exchange?.timeZone ?? null, units: exchange?.units ?? [] };
}

/** Until its source has been asked, a symbol keeps the hours that its suffix suggests. */
export function presumedInstrument(symbol: string): Instrument {
  const timeZone = exchangeWithSuffix(suffixOf(symbol) ?? '')?.timeZone ?? NEW_YORK;
  return {
    symbol,
    name: symbol,
    aliases: [],
    type: 'EQUITY',
    currency: 'USD',
    timeZone,
    sector: null,
  };
}
