import { normalizeSymbol } from '../../domain/market/symbols.ts';

/** A list's optional `symbol` argument, spelled as it is stored. */
export function symbolFilter(typed: string | null | undefined): string | undefined {
  return typed ? normalizeSymbol(typed) : undefined;
}
