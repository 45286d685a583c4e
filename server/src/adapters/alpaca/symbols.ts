import { termsOf } from '../../domain/market/symbol-terms.ts';

/** A position spells a coin pair with no slash, so only its ending shows where to split it. */
const COIN_PAIR = /^(.+)(USD[TC]?|BTC)$/;

export function isCoin(symbol: string): boolean {
  return termsOf(symbol).type === 'CRYPTO';
}

/** `BRK-B` is `BRK.B`, and `BTC-USD` is `BTC/USD`. */
export function toAlpacaSymbol(symbol: string): string {
  return symbol.replace('-', isCoin(symbol) ? '/' : '.');
}

export function fromAlpacaSymbol(symbol: string, assetClass: string | null): string {
  if (assetClass === 'crypto' && !symbol.includes('/')) return symbol.replace(COIN_PAIR, '$1-$2');
  return symbol.replace(/[./]/, '-');
}
