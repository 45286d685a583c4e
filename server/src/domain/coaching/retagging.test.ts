import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { execution, SPIKY_BARS, SPIKY_MARKET } from '../../../test/support/habit-traders.ts';
import { HOUR_MS, MINUTE_MS } from '../time/instant.ts';
import { matchRecord, type RecordSources, type TradeRecord } from '../trades/matching.ts';
import type { StoredTrade } from '../trades/trade.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import { finish } from '../work/work.ts';
import { tagRecord } from './tags.ts';

const DAYS = SPIKY_BARS.slice(20, 140);
const SYMBOLS = ['ONE', 'TWO', 'THREE.DEMO'];
const STRETCH_TRADES = 15;

const anyBar = fc.noBias(fc.constantFrom(...DAYS));
const anySymbol = fc.constantFrom(...SYMBOLS);
const upTo = (max: number) => fc.noBias(fc.nat({ max }));

const anyTrade = fc
  .record({
    id: fc.noBias(fc.uuid()),
    symbol: fc.noBias(fc.constantFrom('ONE', 'ONE', 'ONE', 'TWO', 'TWO', 'TWO', 'THREE.DEMO')),
    side: fc.noBias(fc.constantFrom('BUY', 'SELL')),
    bar: anyBar,
    minute: upTo(400),
    offset: upTo(8),
    lots: upTo(2),
  })
  .map(({ id, symbol, side, bar, minute, offset, lots }): StoredTrade => {
    const at = Date.parse(bar.date) + 14 * HOUR_MS + minute * MINUTE_MS;
    return {
      ...execution(symbol, side, bar.close + offset - 4, at),
      ...(minute > 380 && { executedAt: null }),
      id,
      quantity: String(10 + 10 * lots),
      account: 'Mine',
      paper: null,
      importId: null,
      own: minute < 5 ? { tag: 'DISCIPLINED' } : null,
      note: null,
    };
  });

type Change = (sources: RecordSources) => Partial<RecordSources>;

const changed =
  (change: Partial<StoredTrade>) =>
  (place: number): Change =>
  ({ trades }) => ({
    trades: trades.map((trade, index) => (index === place ? { ...trade, ...change } : trade)),
  });
const inMarket =
  (symbol: string, change: (market: TradedMarket) => Partial<TradedMarket>): Change =>
  ({ markets }) => {
    const market = markets.get(symbol) ?? SPIKY_MARKET;
    return { markets: new Map(markets).set(symbol, { ...market, ...change(market) }) };
  };

const anyChange = fc.oneof(
  anyTrade.map((trade): Change => ({ trades }) => ({ trades: [...trades, trade] })),
  upTo(600).map((place): Change => ({ trades }) => ({ trades: trades.toSpliced(place, 1) })),
  upTo(600).map(changed({ price: { amount: '97', currency: 'USD' } })),
  upTo(600).map(changed({ quantity: '7' })),
  upTo(600).map(changed({ own: { tag: 'FOMO_BUY' } })),
  fc.tuple(anySymbol, anyBar).map(([symbol, { date }]): Change => ({ splits }) => ({
    splits: [
      ...splits,
      { account: 'Mine', symbol, isin: null, date, ratio: '2', addedShares: null },
    ],
  })),
  fc
    .tuple(anySymbol, anyBar)
    .map(([symbol, { date }]) => inMarket(symbol, () => ({ splits: [{ date, ratio: 1.05 }] }))),
  fc
    .tuple(anySymbol, anyBar)
    .map(([symbol, { date }]) =>
      inMarket(symbol, () => ({ bars: SPIKY_BARS.filter((bar) => bar.date < date) })),
    ),
  fc
    .tuple(anySymbol, anyBar)
    .map(([symbol, { date }]) =>
      inMarket(symbol, () => ({ headlines: [{ title: date, publishedAt: Date.parse(date) }] })),
    ),
);

const written = ({ trades, roundTrips }: TradeRecord) => JSON.stringify([trades, roundTrips]);

test('a record that is brought up to date equals one worked out afresh, and leaves the last as it was', () => {
  const history = fc.array(anyTrade, { minLength: 600, maxLength: 600 });
  const changes = fc.array(anyChange, { minLength: 8, maxLength: 8 });
  const property = fc.property(history, changes, (trades, steps) => {
    const markets = new Map(SYMBOLS.slice(1).map((symbol) => [symbol, SPIKY_MARKET]));
    let sources: RecordSources = { trades, splits: [], markets, today: '2024-06-03' };
    let kept = finish(matchRecord(sources));
    let tagging = finish(tagRecord(kept, undefined, STRETCH_TRADES));
    for (const step of steps) {
      const [last, asItWas] = [kept, written(kept)];
      sources = { ...sources, ...step(sources) };
      kept = finish(matchRecord(sources, kept));
      tagging = finish(tagRecord(kept, tagging, STRETCH_TRADES));
      const fresh = finish(matchRecord(sources));
      finish(tagRecord(fresh, undefined, Infinity));
      // Not the texts themselves, whose difference would fill megabytes.
      expect(written(kept) === written(fresh), 'equals a fresh one').toBe(true);
      expect(written(last) === asItWas, 'leaves the last alone').toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5, endOnFailure: true });
});

test('correcting an old trade judges its own days again, and not the latest', () => {
  const trades = fc
    .sample(anyTrade, { seed: 1, numRuns: 3000 })
    .filter(({ symbol }) => symbol !== 'THREE.DEMO');
  const sources: RecordSources = { trades, splits: [], markets: new Map(), today: '2024-06-03' };
  const first = finish(matchRecord(sources));
  const before = finish(tagRecord(first, undefined, STRETCH_TRADES));
  const place = trades.findIndex(({ id }) => id === first.trades[0]?.id);
  const corrected = changed({ price: { amount: '97', currency: 'USD' } })(place)(sources);
  const after = finish(
    tagRecord(finish(matchRecord({ ...sources, ...corrected }, first)), before, STRETCH_TRADES),
  );
  const kept = [...after.stretches].map(
    ([day, stretch]) => stretch.after === before.stretches.get(day)?.after,
  );
  expect([kept[0], kept.at(-1)]).toEqual([false, true]);
});
