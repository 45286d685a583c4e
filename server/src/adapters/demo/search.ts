import type { Instrument, InstrumentMatch } from '../../domain/market/instrument.ts';

type Test = (symbol: string, name: string, query: string) => boolean;

/** Best first. A match starts a word, so that a search for a real ticker drags in no demo name. */
const MATCHES: readonly Test[] = [
  (symbol, _, query) => symbol === query || symbol === `${query}.DEMO`,
  (symbol, _, query) => symbol.startsWith(query),
  (_, name, query) => ` ${name}`.includes(` ${query}`),
  (_, __, query) => query === 'DEMO' || query === '.DEMO',
];

export function searchAmong(instruments: readonly Instrument[], text: string): InstrumentMatch[] {
  const query = text.trim().replace(/^\$/u, '').toUpperCase();
  if (query === '') return [];
  const found = MATCHES.flatMap((matches) =>
    instruments.filter(({ symbol, name }) => matches(symbol, name.toUpperCase(), query)),
  );
  return [...new Set(found)].map(({ symbol, name, type }) => ({
    symbol,
    name,
    type,
    exchange: 'Demo market',
  }));
}
