import { nullIfExpected, UnavailableError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import { instrumentBySpelling } from '../../domain/market/us-listing.ts';
import type { MarketData } from '../../ports/market-data.ts';

/**
 * The instrument to ask a quote or candles for; null when its source does not know it. While that
 * source is down, a US listing or a coin is known by its spelling, so that another can answer.
 */
export async function findInstrument(
  market: MarketData,
  text: string,
  /** Then the spelling counts only if some source has a price under it. */
  { quoted = false } = {},
): Promise<Instrument | null> {
  try {
    return (await market.history(text))?.value.instrument ?? null;
  } catch (error) {
    const spelled =
      error instanceof UnavailableError && instrumentBySpelling(normalizeSymbol(text));
    if (!spelled) throw error;
    if (quoted && !(await market.quote(spelled).catch(nullIfExpected))?.value) throw error;
    return spelled;
  }
}
