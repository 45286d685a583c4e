import type { MarketGauges } from '../market/benchmarks.ts';
import { indicatorsOf } from '../market/indicators.ts';
import { isSimulated } from '../market/instrument.ts';
import type { Instant } from '../time/instant.ts';
import type { Fact } from './fact.ts';
import { factWriter, NO_SOURCE, type Findings, type Gap } from './fact-writer.ts';
import { changeOver, gapTo, orTooShort, type KnownPrices } from './known-prices.ts';

export const GAUGE_KEYS = ['broadIndex', 'techIndex', 'volatility', 'tenYearYield'] as const;
type Gauge = keyof MarketGauges;

/** One gauge's prices, or why there are none. */
export type GaugeReading = { gauge: Gauge; symbol: string } & (
  { prices: KnownPrices } | Omit<Gap, 'topic'>
);

interface GaugeSpec {
  name: string;
  demoName: string;
  facts(key: Gauge, name: string, prices: KnownPrices): Fact[];
}

const MONTH_DAYS = 21;

const GAUGES: Record<Gauge, GaugeSpec> = {
  broadIndex: { name: 'S&P 500', demoName: 'Demo broad index', facts: indexFacts },
  techIndex: { name: 'Nasdaq', demoName: 'Demo tech index', facts: indexFacts },
  volatility: { name: 'VIX', demoName: 'Demo volatility index', facts: levelFacts },
  tenYearYield: { name: '10-year yield', demoName: 'Demo 10-year yield', facts: yieldFacts },
};

/** A gauge that is missing is a fact that says why. Only the loss of all of them is a gap. */
export function marketFindings(readings: readonly GaugeReading[], asOf: Instant): Findings {
  const missing = factWriter('MARKET', { source: NO_SOURCE, asOf, stale: false });
  const facts = readings.flatMap((reading) => {
    const spec = GAUGES[reading.gauge];
    const name = isSimulated(reading.symbol) ? spec.demoName : spec.name;
    return 'prices' in reading
      ? spec.facts(reading.gauge, name, reading.prices)
      : [missing.figure(reading.gauge, name, 'NUMBER', { unknown: reading.reason })];
  });
  const losses = readings.filter((reading) => 'reason' in reading);
  if (losses.length < readings.length) return { facts, gap: null };
  const outage = losses.find((loss) => loss.status === 'FAILED');
  const symbols = readings.map((reading) => reading.symbol).join(', ');
  const reason = outage?.reason ?? `No source has prices by that time for ${symbols}.`;
  return { facts, gap: { topic: 'MARKET', status: outage?.status ?? 'NO_DATA', reason } };
}

function levelFacts(key: Gauge, name: string, { last, origin }: KnownPrices): Fact[] {
  const write = factWriter('MARKET', origin);
  return [write.figure(key, `${name} on ${last.date}`, 'NUMBER', last.close)];
}

function indexFacts(key: Gauge, name: string, prices: KnownPrices): Fact[] {
  const { bars, last, origin } = prices;
  const write = factWriter('MARKET', origin);
  const gap = gapTo(orTooShort(indicatorsOf(bars)?.sma200 ?? null, 200, bars), last.close);
  return [
    ...levelFacts(key, name, prices),
    ...[5, MONTH_DAYS].map((days) =>
      write.figure(
        `${key}Change${days}`,
        `${name} ${days}-day change`,
        'CHANGE',
        changeOver(bars, days),
      ),
    ),
    write.figure(`${key}GapToSma200`, `${name} against its 200-day average`, 'CHANGE', gap),
  ];
}

/** The series is quoted in per cent with three decimals, and a fact holds a fraction. */
function yieldFacts(key: Gauge, name: string, { bars, last, origin }: KnownPrices): Fact[] {
  const write = factWriter('MARKET', origin);
  const earlier = bars.at(-MONTH_DAYS - 1);
  const rise = orTooShort(earlier ? last.close - earlier.close : null, MONTH_DAYS + 1, bars);
  return [
    write.figure(
      key,
      `${name} on ${last.date}`,
      'FRACTION',
      Math.round(last.close * 1000) / 100_000,
    ),
    write.figure(`${key}Change21`, `${name} 21-day change, in percentage points`, 'NUMBER', rise),
  ];
}
