import { NotFoundError, UnavailableError } from '../../domain/failures/refusals.ts';
import type { PriceHistory } from '../../domain/market/price-history.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import { waitAtMost } from '../../ports/deadline.ts';
import type { MarketData } from '../../ports/market-data.ts';

/** How long a slow source may delay an analysis's answer. After that, its run finds out. */
const PATIENCE_MS = 2000;
const SUGGESTIONS = 5;

export async function unknownSymbol(market: MarketData, typed: string): Promise<NotFoundError> {
  const matches = await market.search(typed.trim()).catch(() => []);
  const choices = matches.slice(0, SUGGESTIONS).map(({ symbol, name }) => `${symbol} (${name})`);
  const advice =
    choices.length > 0
      ? `Did you mean ${choices.join(', ')}?`
      : 'Check its spelling, or search by name.';
  return new NotFoundError(`No source knows the symbol ${normalizeSymbol(typed)}. ${advice}`);
}

export async function requireSourcedHistory(
  market: MarketData,
  typed: string,
): Promise<Sourced<PriceHistory>> {
  const history = await market.history(typed);
  if (!history) throw await unknownSymbol(market, typed);
  return history;
}

export async function requireHistory(market: MarketData, typed: string): Promise<PriceHistory> {
  return (await requireSourcedHistory(market, typed)).value;
}

/**
 * Gives the symbols as their sources spell them, each once, and throws for a bad one. A source that
 * is slow or down costs only its own symbols, in the run, unless that would be all of them.
 */
export async function checkSymbols(
  market: MarketData,
  typed: readonly string[],
  check: (history: PriceHistory) => void,
): Promise<string[]> {
  const outages: UnavailableError[] = [];
  const symbols = await Promise.all(
    typed.map(async (text) => {
      const history = await waitAtMost(PATIENCE_MS, requireHistory(market, text)).catch(
        (error: unknown) => {
          if (!(error instanceof UnavailableError)) throw error;
          outages.push(error);
          return null;
        },
      );
      if (history) check(history);
      return history?.instrument.symbol ?? normalizeSymbol(text);
    }),
  );
  if (outages[0] && outages.length === typed.length) throw outages[0];
  return [...new Set(symbols)];
}
