import type { Fact } from '../facts/fact.ts';

const BENCHMARK_LABEL = /^Benchmark (\S{3,}) change$/u;
const TICKER = /\^?[A-Z\d]+(?:[.=-][A-Z]+)?/gu;
/** The shortest word that the checker knows for the market. */
const MARKET_WORD = 'S&P';

/** The text with the symbol of a move's benchmark turned into a word for the market. Offsets do not move. */
export function withBenchmarkAsMarket(text: string, facts: readonly Fact[]): string {
  const label = facts.find(({ key }) => key === 'benchmarkChange')?.label ?? '';
  const symbol = BENCHMARK_LABEL.exec(label)?.[1];
  if (symbol === undefined) return text;
  return text.replaceAll(TICKER, (found) =>
    found === symbol ? MARKET_WORD.padStart(found.length) : found,
  );
}
