import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buy, dollars } from '../../../test/support/explained-move.ts';
import { calmThen, MOVE_DAY } from '../../../test/support/made-up-market.ts';
import { MINUTE_MS } from '../time/instant.ts';
import { matchRecord } from '../trades/matching.ts';
import type { Side, Trade } from '../trades/trade.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import { finish } from '../work/work.ts';
import { profileOf } from './profile.ts';
import { rulesMetBy } from './proposed-trade.ts';
import { tagRecord } from './tags.ts';

const OPEN = Date.parse(`${MOVE_DAY}T13:30Z`);
const at = (side: Side, minute: number, price: number, changes: Partial<Trade> = {}) =>
  buy(MOVE_DAY, {
    side,
    executedAt: OPEN + minute * MINUTE_MS,
    price: dollars(price.toFixed(2)),
    ...changes,
  });

function recordOf(stored: Trade[], market?: TradedMarket) {
  const trades = stored.map((trade, index) => ({ ...trade, id: String(index) }));
  const markets = new Map(market ? [['ZVX', market]] : []);
  const record = finish(matchRecord({ trades, splits: [], markets, today: MOVE_DAY }));
  finish(tagRecord(record));
  return record;
}
const tagsOf = (trades: Trade[], market?: TradedMarket) =>
  recordOf(trades, market).trades.map(({ emotionalTag }) => emotionalTag);

function marketAfter(stock: number) {
  const market: TradedMarket = { ...calmThen({ stock, market: 0 }).stock, headlines: [] };
  const before = market.bars.at(-2)?.close ?? NaN;
  return { market, before, close: before * (1 + stock) };
}

describe('revenge', () => {
  const loss = [at('BUY', 0, 100), at('SELL', 120, 95)];

  it('is tagged with its figures, as the ticket foresaw', () => {
    const next = at('BUY', 130, 95, { quantity: '30' });
    const reason = 'Opened 10 minutes after a loss of 50.00 USD, at 2.9 times your usual size.';
    expect(recordOf([...loss, next]).trades[2]).toMatchObject({
      emotionalTag: 'REVENGE_TRADE',
      tagReason: reason,
    });
    const proposed = {
      ...next,
      symbol: 'ZVX',
      executedAt: OPEN + 130 * MINUTE_MS,
      practiceId: null,
    };
    expect(rulesMetBy(recordOf(loss), proposed, null)).toEqual([{ tag: 'REVENGE_TRADE', reason }]);
  });

  it('counts the fills of one order once, and gives way to a correction', () => {
    const fills = [at('BUY', 130, 95), at('BUY', 131, 95)];
    const countIn = (trades: Trade[]) =>
      profileOf(recordOf(trades)).habits.find(({ kind }) => kind === 'REVENGE_TRADE')?.count;
    expect(countIn([...loss, ...fills])).toBe(1);
    const corrected = [...loss, ...fills.map((fill) => ({ ...fill, own: { tag: null } }))];
    expect(countIn(corrected)).toBe(0);
    expect(tagsOf(corrected)).toEqual([null, null, null, null]);
  });

  it('is seen neither in the autopilot, nor in a trader who buys after its loss', () => {
    const trades = [...loss, at('BUY', 130, 95, { quantity: '30' })];
    const paper = { orderId: 'o', accountId: 'a', practiceId: null, byAutopilot: true };
    const piloted = (count: number) =>
      trades.map((trade, index) => (index < count ? { ...trade, paper } : trade));
    expect(tagsOf(piloted(3))).toEqual([null, null, null]);
    expect(tagsOf(piloted(2))).toEqual([null, null, null]);
    expect(profileOf(recordOf(piloted(2)))).toMatchObject({ tradeCount: 1, realizedPnl: [] });
  });

  it('is not seen in someone who trades every five minutes', () => {
    const trades = Array.from({ length: 38 }, (_, trip) => [
      at('BUY', trip * 10, 100),
      at('SELL', trip * 10 + 5, trip % 3 === 0 ? 101 : 99),
    ]).flat();
    expect(tagsOf(trades)).not.toContain('REVENGE_TRADE');
    expect(profileOf(recordOf(trades)).revengeTradeProbability).toBe(0);
  });

  it('goes by trading days where there are no times', () => {
    const sale = buy('2024-09-13', { side: 'SELL', price: dollars('95') });
    expect(recordOf([buy('2024-09-02'), sale, buy(MOVE_DAY)]).trades[2]?.tagReason).toBe(
      'Opened 1 trading day after a loss of 50.00 USD.',
    );
  });
});

describe('the market’s rules', () => {
  it('judge a trade by its own price, not by the close to come', () => {
    const { market, before, close } = marketAfter(0.08);
    expect(tagsOf([at('BUY', 1, before)], market)).toEqual([null]);
    expect(tagsOf([at('BUY', 300, close)], market)).toEqual(['FOMO_BUY']);
  });

  it('take prices as traded, and leave alone one that does not fit', () => {
    const { market, close } = marketAfter(0.08);
    const split = { ...market, splits: [{ date: '2025-01-02', ratio: 4 }] };
    expect(tagsOf([at('BUY', 1, close * 4)], split)).toEqual(['FOMO_BUY']);
    expect(tagsOf([at('BUY', 1, close * 4)], market)).toEqual([null]);
  });

  it('see no FOMO in covering a short', () => {
    const { market, before, close } = marketAfter(0.08);
    expect(tagsOf([at('SELL', 1, before, { short: true }), at('BUY', 300, close)], market)).toEqual(
      [null, null],
    );
  });

  it('see panic only in a fall that the trader held through', () => {
    const { market, before, close } = marketAfter(-0.08);
    const earlier = buy('2024-09-13', { price: dollars(before.toFixed(2)) });
    expect(tagsOf([earlier, at('SELL', 60, close)], market)[1]).toBe('PANIC_SELL');
    expect(tagsOf([at('BUY', 30, close), at('SELL', 60, close)], market)[1]).toBeNull();
  });

  it('give only a headline that was already public', () => {
    const { market, close } = marketAfter(0);
    const headlines = [{ title: 'Zorvex cuts its outlook', publishedAt: OPEN + 60 * MINUTE_MS }];
    const trades = [at('BUY', 30, close), at('BUY', 90, close), buy(MOVE_DAY)];
    expect(
      recordOf(trades, { ...market, headlines }).trades.map((trade) => trade.newsContext),
    ).toEqual([null, 'Zorvex cuts its outlook', null]);
  });
});

it('never changes a tag for what the trader did on a later day', () => {
  const { market } = marketAfter(0);
  const step = fc.tuple(
    fc.constantFrom<Side>('BUY', 'SELL'),
    fc.integer({ min: 1, max: 30 }),
    fc.integer({ min: -8, max: 8 }),
  );
  const property = fc.property(
    fc.array(step, { minLength: 30, maxLength: 60 }),
    fc.nat(30),
    (steps, cut) => {
      const trades = steps.map(([side, shares, percent], index) => {
        const { date = '', close = NaN } = market.bars[index + 20] ?? {};
        return buy(date, {
          side,
          quantity: String(shares),
          price: dollars((close * (1 + percent / 100)).toFixed(2)),
        });
      });
      expect(tagsOf(trades.slice(0, cut), market)).toEqual(tagsOf(trades, market).slice(0, cut));
    },
  );
  fc.assert(property, { seed: 5, numRuns: 40 });
});

it('counts a fee in another currency in that currency, and demo symbols only alone', () => {
  const real = [at('BUY', 0, 100), at('SELL', 9, 110, { fee: { amount: '2', currency: 'EUR' } })];
  const demo = [
    at('BUY', 20, 10, { symbol: 'ACME.DEMO' }),
    at('SELL', 30, 9, { symbol: 'ACME.DEMO' }),
  ];
  expect(profileOf(recordOf(demo)).realizedPnl).toEqual([dollars('-10')]);
  expect(profileOf(recordOf([...real, ...demo]))).toMatchObject({
    realizedPnl: [{ amount: '-2', currency: 'EUR' }, dollars('100')],
    winRate: null,
    habits: Array.from({ length: 4 }, () => ({ verdict: 'TOO_FEW' })),
  });
});

it("gives Odean's proportions of gains and losses realised", () => {
  const flat = calmThen({ stock: 0, market: 0 }).stock;
  const bars = flat.bars.map((bar) => ({ ...bar, open: 100, high: 104, low: 96, close: 100 }));
  const [bought, sold] = [bars.at(-3)?.date ?? '', MOVE_DAY];
  const paid = { A: 97, B: 97, C: 97, D: 97, E: 103, F: 103, G: 103, H: 103, I: 103 };
  const trades = [
    ...Object.entries(paid).map(([symbol, price]) =>
      buy(bought, { symbol, price: dollars(String(price)) }),
    ),
    ...['A', 'B', 'C', 'E'].map((symbol) => buy(sold, { symbol, side: 'SELL' })),
  ].map((trade, index) => ({ ...trade, id: String(index) }));
  const markets = new Map(
    Object.keys(paid).map((symbol) => [symbol, { ...flat, bars, headlines: [] }]),
  );
  const record = finish(matchRecord({ trades, splits: [], markets, today: sold }));
  finish(tagRecord(record));
  expect(profileOf(record).measures.filter(({ kind }) => kind.endsWith('_REALIZED'))).toMatchObject(
    [
      { kind: 'GAINS_REALIZED', value: 3 / 4 },
      { kind: 'LOSSES_REALIZED', value: 1 / 5 },
    ],
  );
});
