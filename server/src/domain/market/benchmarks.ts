import { exchangeOf } from './exchanges.ts';
import { isSimulated, type Instrument } from './instrument.ts';

/** The series that describe the market as a whole. */
export type MarketGauges = {
  broadIndex: string;
  techIndex: string;
  volatility: string;
  /** Quoted in per cent: 4.275 is a yield of 4.275 %. */
  tenYearYield: string;
};

export const REAL_GAUGES: MarketGauges = {
  broadIndex: '^GSPC',
  techIndex: '^IXIC',
  volatility: '^VIX',
  tenYearYield: '^TNX',
};

export const DEMO_GAUGES: MarketGauges = {
  broadIndex: 'INDEX.DEMO',
  techIndex: 'TECH.DEMO',
  volatility: 'VOL.DEMO',
  tenYearYield: 'YIELD.DEMO',
};

const GAUGE_SYMBOLS = new Set(
  [REAL_GAUGES, DEMO_GAUGES].flatMap((gauges) => Object.values(gauges)),
);
const CRYPTO_BENCHMARK = 'BTC-USD';

/** Cboe's Treasury yields, from 13 weeks to 30 years, and the demo market's. */
const YIELDS = new Set(['^IRX', '^FVX', '^TNX', '^TYX', DEMO_GAUGES.tenYearYield]);

/** Quoted in per cent. A folder may list one without its caret. */
export function isYield({ symbol, type }: Instrument): boolean {
  return YIELDS.has(symbol) || (type === 'INDEX' && YIELDS.has(`^${symbol}`));
}

/** `VIX` for `^VIX`, as a file's name may spell it. */
export function isCaretlessGauge(symbol: string): boolean {
  return GAUGE_SYMBOLS.has(`^${symbol}`);
}

/** The symbol that the instrument is measured against; null for a benchmark itself, or if none fits. */
export function benchmarkOf(instrument: Instrument): string | null {
  const { symbol, type } = instrument;
  if (type === 'INDEX' || GAUGE_SYMBOLS.has(symbol)) return null;
  if (isSimulated(symbol)) return DEMO_GAUGES.broadIndex;
  const benchmark = type === 'CRYPTO' ? CRYPTO_BENCHMARK : exchangeOf(instrument)?.benchmark;
  return benchmark === undefined || benchmark === symbol ? null : benchmark;
}
