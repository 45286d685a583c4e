import { createHash } from 'node:crypto';
import { sampleCorrelation } from 'simple-statistics';
import { assert, describe, expect, it } from 'vitest';
import { DEMO_GAUGES } from '../../domain/market/benchmarks.ts';
import { addDays } from '../../domain/time/day.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../domain/time/instant.ts';
import { COMPANIES } from './companies.ts';
import { createDemoSource } from './demo-source.ts';

const { signal } = new AbortController();
const SYMBOLS = [...COMPANIES.map(({ symbol }) => symbol), ...Object.values(DEMO_GAUGES)];

function marketAt(time: string) {
  const clock = { time: Date.parse(time), now: () => clock.time };
  const source = createDemoSource(clock);
  async function history(symbol = 'ACME.DEMO') {
    const found = await source.history(symbol, signal);
    assert(found);
    return found;
  }
  return { clock, source, history };
}

function wholeDay(day: string) {
  return { from: Date.parse(day), to: Date.parse(day) + DAY_MS };
}

function expectRising(values: number[]) {
  expect(values).toEqual(values.toSorted((one, other) => one - other));
}

describe('demo prices', () => {
  // Users' stored decisions rest on these. If this fails, mend the generator and not the figures.
  it('never change from one release to the next', async () => {
    const { history } = marketAt('2031-01-01T00:00Z');
    const { bars } = await history();
    const closeOn = (day: string) => bars.find(({ date }) => date === day)?.close;
    expect(closeOn('2021-04-28')).toBe(288.12 / 4);
    expect(closeOn('2026-10-28')).toBe(99.71);

    const digest = createHash('sha256');
    for (const symbol of SYMBOLS) {
      for (const { date, open, high, low, close, volume } of (await history(symbol)).bars) {
        digest.update([date, open, high, low, close, volume].join());
      }
    }
    expect(digest.digest('hex').slice(0, 16)).toBe('cfe8b4d14986b4bd');
  });

  it('have a bar for every day, of which only today’s is unfinished', async () => {
    const { bars } = await marketAt('2021-03-01T09:30Z').history();
    expect(bars.map(({ date }) => date)).toEqual(
      Array.from({ length: 60 }, (_, day) => addDays('2021-01-01', day)),
    );
    expect(bars.filter(({ unfinished }) => unfinished)).toEqual([bars.at(-1)]);
  });

  it('are the same whatever was asked before, and whenever', async () => {
    const fresh = await marketAt('2022-06-01T10:17Z').history('GLIM.DEMO');
    const used = marketAt('2028-01-01T00:00Z');
    for (const symbol of ['VOL.DEMO', 'NIMB.DEMO', 'GLIM.DEMO']) await used.history(symbol);
    used.clock.time = Date.parse('2022-06-01T10:17Z');
    expect(await used.history('GLIM.DEMO')).toEqual(fresh);
  });

  it('move through the day inside a range that only widens, to end at the finished bar', async () => {
    const { clock, history, source } = marketAt('2021-04-28T00:00Z');
    const seen = [];
    for (let step = 0; step <= 72; step++, clock.time += 20 * MINUTE_MS) {
      const { bars, instrument } = await history();
      const bar = bars.find(({ date }) => date === '2021-04-28');
      assert(bar);
      expect((await source.quote?.(instrument, signal))?.price).toBe(bar.close);
      seen.push(bar);
    }
    expectRising(seen.map(({ high }) => high));
    expectRising(seen.map(({ low }) => -low));
    expectRising(seen.map(({ volume }) => volume ?? 0));
    expect(seen.every(({ low, close, high }) => low <= close && close <= high)).toBe(true);
    expect(new Set(seen.map(({ close }) => close)).size).toBeGreaterThan(50);
    expect(seen.at(-1)).toMatchObject({ close: 288.12, unfinished: false });
  });

  it('are adjusted for a split once it has happened, and not before', async () => {
    const before = await marketAt('2023-09-11T12:00Z').history();
    const { history, source } = marketAt('2023-09-12T12:00Z');
    const after = await history();
    expect(before.splits).toEqual([]);
    expect(after.splits).toEqual([{ date: '2023-09-12', ratio: 4 }]);
    expect(after.bars[500]?.close).toBe((before.bars[500]?.close ?? 0) / 4);
    expect(after.bars[500]?.volume).toBe((before.bars[500]?.volume ?? 0) * 4);
    const quote = await source.quote?.(after.instrument, signal);
    expect(quote?.previousClose).toBe(after.bars.at(-2)?.close);
    expect((quote?.price ?? 0) / (quote?.previousClose ?? 0)).toBeCloseTo(1, 1);
  });

  it('stay plausible for forty years', async () => {
    const { history } = marketAt('2061-01-01T00:00Z');
    const ranges = [
      ['VOLM.DEMO', 5, 5000],
      ['KEST.DEMO', 5, 5000],
      [DEMO_GAUGES.volatility, 8, 90],
      [DEMO_GAUGES.tenYearYield, 0.5, 10],
    ] as const;
    for (const [symbol, low, high] of ranges) {
      const { bars } = await history(symbol);
      expect(bars.filter((bar) => bar.low < low || bar.high > high)).toEqual([]);
    }
  });

  it('have volatility rise when the index falls', async () => {
    const { history } = marketAt('2023-01-01T00:00Z');
    const changes = async (symbol: string) =>
      (await history(symbol)).bars.map(({ open, close }) => close / open);
    const [index, volatility] = [await changes('INDEX.DEMO'), await changes('VOL.DEMO')];
    expect(sampleCorrelation(index, volatility)).toBeLessThan(-0.6);
  });

  it('do not exist for another symbol, or before the market opens', async () => {
    const { history, source } = marketAt('2019-05-01T00:00Z');
    const { bars, instrument } = await history();
    expect(await source.history('NOPE.DEMO', signal)).toBeNull();
    expect(bars).toEqual([]);
    expect(await source.quote?.(instrument, signal)).toBeNull();
    expect(await source.earningsDates(instrument, signal)).toEqual([]);
    expect(await source.headlines(instrument, wholeDay('2019-04-30'), signal)).toEqual([]);
  });
});

describe('demo earnings', () => {
  it('are public, with their figures, before the price has jumped', async () => {
    const { clock, history, source } = marketAt('2021-05-01T00:00Z');
    const { instrument } = await history();
    const news = () => source.headlines(instrument, wholeDay('2021-04-28'), signal);
    const report = (await news()).find(({ text }) => text?.includes('Revenue was'));
    assert(report?.publishedAt);
    const changeNow = async () => {
      const quote = await source.quote?.(instrument, signal);
      return (quote?.price ?? 0) / (quote?.previousClose ?? 0) - 1;
    };
    const periodNow = async () =>
      (await source.fundamentals(instrument, Date.parse('2030-01-01'), signal))?.periodEnd;

    clock.time = report.publishedAt - 1;
    expect(await news()).not.toContainEqual(report);
    expect(await periodNow()).toBe('2020-12-31');
    clock.time = report.publishedAt;
    expect(await news()).toContainEqual(report);
    expect(await periodNow()).toBe('2021-03-31');
    expect(Math.abs(await changeNow())).toBeLessThan(0.03);
    clock.time += 2 * HOUR_MS;
    expect(await changeNow()).toBeGreaterThan(0.08);
  });

  it('are scheduled every quarter, with one still to come', async () => {
    const { history, source } = marketAt('2022-12-31T00:00Z');
    const dates = await source.earningsDates((await history()).instrument, signal);
    expect(dates).toHaveLength(9);
    expect(dates.at(-1)).toMatch(/^2023-01/u);
  });

  it('agree with the year before, and with the price across a split', async () => {
    const { history, source } = marketAt('2025-01-01T00:00Z');
    const { bars, instrument } = await history();
    async function on(day: string) {
      const figures = await source.fundamentals(instrument, Date.parse(day), signal);
      const close = bars.find(({ date }) => date === addDays(day, -1))?.close;
      assert(figures?.revenue && figures.priceToEarnings && close);
      return { ...figures, revenue: figures.revenue, profit: close / figures.priceToEarnings };
    }
    const [yearBefore, preSplit] = [await on('2022-09-01'), await on('2023-09-01')];
    expect(preSplit.revenueGrowth).toBeCloseTo(preSplit.revenue / yearBefore.revenue - 1, 10);
    expect((await on('2023-10-01')).profit).toBeCloseTo(preSplit.profit, 10);
  });
});

describe('the rest of the demo market', () => {
  it('has busy and silent companies on social media', async () => {
    const { clock, history, source } = marketAt('2021-06-01T00:00Z');
    const window = { from: clock.time - 7 * DAY_MS, to: clock.time + DAY_MS };
    const posts = async (symbol: string) =>
      (await source.socialPosts?.((await history(symbol)).instrument, window, signal)) ?? [];
    const times = (await posts('ACME.DEMO')).map(({ postedAt }) => postedAt);
    expect(times).toHaveLength(28);
    expect(times).toEqual(times.toSorted((one, other) => other - one));
    expect((await posts('FERN.DEMO')).length).toBeLessThan(3);
    expect(await posts('OAKN.DEMO')).toEqual([]);
  });

  it.each([
    ['acme', ['ACME.DEMO']],
    [' $glim.demo ', ['GLIM.DEMO']],
    ['airways', ['KEST.DEMO']],
    ['vol', ['VOL.DEMO', 'VOLM.DEMO']],
    ['META', []],
    ['', []],
  ])('finds %j as %j', async (query, symbols) => {
    const matches = await marketAt('2024-01-01').source.search(query, signal);
    expect(matches.map(({ symbol }) => symbol)).toEqual(symbols);
  });
});
