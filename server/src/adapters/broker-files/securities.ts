import { symbolIn } from '../../domain/market/symbols.ts';
import { isIsin } from '../../domain/trades/checked-trade.ts';
import type { Security } from '../../domain/trades/trade.ts';
import { REASONS } from './activities.ts';
import { currencyIn } from './figures.ts';

/** `AAPL240119C00150000`, `AAPL 01/19/2024 150.00 C` and `AAPL 19JAN24 150 C`. */
const OPTION_SYMBOL = /[A-Z\d][ _]*\d{6}[CP]\d|\d [CP]$|\d.* (?:CALL|PUT)\b/;
/** `SPY 1/2/2024 Put $474.00` and `CALL APPLE INC $150 EXP 01/19/24`. */
const OPTION_NAME = /\d\/\d+ (?:call|put) \$?\d|^(?:call|put) .*\$\d/i;
const CUSIP = /^\d{3}[A-Z\d]{5}\d$/;
/** Nasdaq gives a fifth letter X only to funds. */
const FUND_SYMBOL = /^[A-Z]{4}X$/;

/** Why a symbol or name is not that of a share or an ETF; null if it may be. */
export function otherSecurityReason(written: string, name: string): string | null {
  const symbol = written.slice(0, 60).toUpperCase();
  if (OPTION_SYMBOL.test(symbol) || OPTION_NAME.test(name)) return REASONS.option;
  if (CUSIP.test(symbol))
    return name.includes('%')
      ? REASONS.bond
      : 'A bond or other security with a CUSIP for a symbol.';
  if (FUND_SYMBOL.test(symbol)) return REASONS.fund;
  if (symbol.startsWith('/')) return REASONS.future;
  const [, base = '', quote = ''] = /^([A-Z]{3})[./]?([A-Z]{3})$/.exec(symbol) ?? [];
  return currencyIn(base) && currencyIn(quote) ? REASONS.conversion : null;
}

/** Brokers' marks for an American listing, and `BRK B`. */
function plainSymbol(written: string): string {
  return written
    .replace(/^(?:NASDAQ|NYSE|NYSEARCA|AMEX|ARCA|BATS): ?|[. ]US(?: EQUITY)?$/, '')
    .replace(/^([A-Z]+) ([A-Z])$/, '$1-$2');
}

/** Leaves out whichever of the two cannot be what it claims. */
export function securityIn(symbolText: string, isinText: string): Security {
  const written = symbolText.toUpperCase();
  const isin = [isinText.toUpperCase(), written].find(isIsin) ?? null;
  const isSymbol = written !== isin && !CUSIP.test(written);
  return { symbol: isSymbol ? symbolIn(plainSymbol(written)) : null, isin };
}

/** Whether it is safe to take its price for dollars. */
export function isAmerican({ symbol, isin }: Security): boolean {
  if (symbol === null) return isin?.startsWith('US') ?? false;
  const quote = currencyIn(/-([A-Z]{3})$/.exec(symbol)?.[1] ?? '') ?? 'USD';
  return quote === 'USD' && !/^\d|\./.test(symbol);
}
