import { InvalidInputError } from '../failures/refusals.ts';

/** Longer than any listed symbol, such as `NIFTY_FIN_SERVICE.NS`. */
const MAX_SYMBOL_LENGTH = 32;

/** Strict enough that a symbol is safe as one segment of a URL or as a file's name. */
const SYMBOL = /^\^?[A-Z0-9][A-Z0-9&_]*(?:[-.=][A-Z0-9&_]+)*$/;

/** Other spellings, and how Yahoo writes each. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^\$/, ''],
  // BRK/B and BTC/USD.
  [/^([A-Z]+)\/([A-Z]+)$/, '$1-$2'],
  // A share class takes a hyphen. F, L, T and V are Frankfurt, London, Tokyo and TSX Venture.
  [/^([A-Z]+)\.(?![FLTV]$)([A-Z])$/, '$1-$2'],
  // A class or unit before an exchange's suffix: BT.A.L, REI.UN.TO.
  [/^([A-Z]+)\.([A-Z]{1,2})\.([A-Z]{1,2})$/, '$1-$2.$3'],
];

/** The symbol as Yahoo spells it, or null for text that cannot be one. */
export function symbolIn(text: string): string | null {
  const typed = text.normalize('NFKC').trim().toUpperCase();
  if (typed.length > MAX_SYMBOL_LENGTH) return null;
  const symbol = RESPELLINGS.reduce((now, [from, to]) => now.replace(from, to), typed)
    // Hong Kong's codes have four digits at Yahoo, and three or five elsewhere.
    .replace(/^\d{1,5}(?=\.HK$)/, (code) => String(Number(code)).padStart(4, '0'));
  return SYMBOL.test(symbol) ? symbol : null;
}

/** Takes a symbol as people type it: ` nvda `, `$NVDA`, `BRK.B`. */
export function normalizeSymbol(text: string): string {
  const symbol = symbolIn(text);
  if (symbol !== null) return symbol;
  const typed = text.trim();
  const problem =
    typed === ''
      ? 'The symbol is empty'
      : `${JSON.stringify(typed.slice(0, MAX_SYMBOL_LENGTH))} is not a symbol`;
  throw new InvalidInputError(
    `${problem}. Give one such as NVDA, BRK-B, 7203.T, BTC-USD or ^VIX, or search by name.`,
  );
}

/** The exchange's suffix without its dot: `L` for `OCDO.L`, and null for `NVDA`. */
export function suffixOf(symbol: string): string | null {
  return /\.([A-Z]+)$/.exec(symbol)?.[1] ?? null;
}
