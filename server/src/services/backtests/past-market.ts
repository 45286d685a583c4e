import { setImmediate } from 'node:timers/promises';
import { gatherGauges } from '../../agents/decisions/gather.ts';
import { Tape } from '../../domain/backtests/tape.ts';
import type { BacktestRequest } from '../../domain/backtests/terms.ts';
import { NEWS_OFF } from '../../domain/facts/news-facts.ts';
import { DEMO_GAUGES, REAL_GAUGES } from '../../domain/market/benchmarks.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { requireHistory } from '../runs/check-symbols.ts';

const READ_AT_ONCE = 3;

type Period = Pick<BacktestRequest, 'from' | 'to'>;

function readOnce<Subject, Value>(
  keyOf: (subject: Subject) => string,
  read: (subject: Subject) => Promise<Value>,
) {
  const answers = new Map<string, Promise<Value>>();
  return (subject: Subject) => {
    const answer = answers.get(keyOf(subject)) ?? read(subject);
    answers.set(keyOf(subject), answer);
    return answer;
  };
}

const nothingFrom = (source: string) =>
  Promise.resolve({ value: [], source, fetchedAt: Date.now(), fallback: false });

/**
 * The market as a backtest's agents see it. Each history is read once, so that a split or a new
 * file cannot change it half-way; the agents cut it at their `asOf`, as in a replay.
 */
export function pastMarket(market: MarketData, { news }: { news: boolean }): MarketData {
  return {
    ...market,
    history: readOnce(String, (symbol: string) => market.history(symbol)),
    earningsDates: readOnce(
      ({ symbol }) => symbol,
      (instrument) => market.earningsDates(instrument),
    ),
    headlines: (instrument, window) =>
      news
        ? market.headlines(instrument, window, { plentifulOnly: true, background: true })
        : nothingFrom(NEWS_OFF),
    socialPosts: () => nothingFrom('A backtest'),
  };
}

export function gaugesAt(market: MarketData, symbols: readonly string[], asOf: Instant) {
  return gatherGauges(market, symbols.every(isSimulated) ? DEMO_GAUGES : REAL_GAUGES, asOf);
}

/** By symbol as its source spells it. A few at a time, since parsing a history blocks the server. */
export async function readTapes(
  market: MarketData,
  symbols: readonly string[],
  period: Period,
): Promise<Map<string, Tape>> {
  const tapes = new Map<string, Tape>();
  for (let read = 0; read < symbols.length; read += READ_AT_ONCE) {
    const some = symbols.slice(read, read + READ_AT_ONCE);
    for (const history of await Promise.all(some.map((one) => requireHistory(market, one))))
      tapes.set(history.instrument.symbol, new Tape(history, period));
    await setImmediate();
  }
  return tapes;
}

/** Null where no source has its prices from the first day on. */
export async function readBenchmark(
  market: MarketData,
  symbol: string,
  period: Period,
): Promise<Tape | null> {
  const history = await market.history(symbol);
  const tape = history && new Tape(history.value, period);
  return tape?.barOn(period.from) ? tape : null;
}
