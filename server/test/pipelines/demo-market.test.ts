import { assert, describe, expect, it } from 'vitest';
import { dateOf } from '../../src/adapters/demo/calendar.ts';
import { COMPANIES } from '../../src/adapters/demo/companies.ts';
import { createDemoSource } from '../../src/adapters/demo/demo-source.ts';
import { companyEventsIn, shocksIn, type PlantedEvent } from '../../src/adapters/demo/events.ts';
import { findCause } from '../../src/agents/moves/find-cause.ts';
import { measureMove } from '../../src/agents/moves/measure-move.ts';
import { flaggedDays, moveStatistics } from '../../src/domain/moves/statistics.ts';
import { daysBetween } from '../../src/domain/time/day.ts';
import { createMarketData } from '../../src/services/market/market-data.ts';

const detector = 'ABNORMAL_RETURN' as const;

function demoAt(time: string) {
  const clock = { now: () => Date.parse(time) };
  const cache = { get: async () => null, put: async () => {} };
  const demo = createDemoSource(clock);
  const market = createMarketData({ demo, real: null, cache, clock, timeoutMs: () => 30_000 });
  async function history(symbol: string) {
    const found = await market.history(symbol);
    assert(found);
    return found.value;
  }
  return { market, clock, detector, history };
}

const demo = demoAt('2024-01-01T00:00Z');

/** What the product makes of each planted move of that kind, over three years. */
async function verdictsOn(kind: PlantedEvent['kind']): Promise<string[]> {
  const planted = COMPANIES.flatMap((company) =>
    Array.from({ length: 12 }, (_, quarter) => [
      ...companyEventsIn(company, quarter),
      ...shocksIn(quarter),
    ])
      .flat()
      .filter((event) => event.kind === kind && event.jump !== 0)
      .map(({ dayNumber }) => ({ symbol: company.symbol, date: dateOf(dayNumber) })),
  );
  const verdicts = planted.map(async (request) => {
    const measured = await measureMove(request, demo);
    if (!measured.move.statistics.isAnomaly) return 'ORDINARY';
    const { cause, strength } = (await findCause(measured, demo)).attribution;
    return cause === 'COMPANY_NEWS' ? `${cause} ${strength}` : cause;
  });
  return Promise.all(verdicts);
}

describe('the demo market, as Candor reads it', () => {
  it.each([
    ['EARNINGS', 'COMPANY_NEWS STRONG'],
    ['GUIDANCE', 'COMPANY_NEWS STRONG'],
    ['LEADERSHIP', 'COMPANY_NEWS STRONG'],
    ['NO_CAUSE', 'UNEXPLAINED'],
  ] as const)('has every %s jump come out as %s', async (kind, verdict) => {
    expect(new Set(await verdictsOn(kind))).toEqual(new Set([verdict]));
  });

  it('has the stocks that a shock carries far enough put down to the market', async () => {
    const flagged = (await verdictsOn('SHOCK')).filter((verdict) => verdict !== 'ORDINARY');
    expect(flagged.length).toBeGreaterThan(20);
    // A stock can have a large move of its own on the same day.
    const share = flagged.filter((verdict) => verdict === 'MARKET').length / flagged.length;
    expect(share).toBeGreaterThan(0.85);
  });

  it('gives a stock its beta', async () => {
    const [stock, index] = [await demo.history('VOLM.DEMO'), await demo.history('INDEX.DEMO')];
    const betas = ['2021-12-31', '2022-06-30', '2022-12-31', '2023-06-30', '2023-12-31'].map(
      (day) => moveStatistics(stock, index, day, detector).beta ?? 0,
    );
    expect(betas.reduce((sum, beta) => sum + beta) / betas.length).toBeCloseTo(1.7, 0);
  });

  it('flags an ACME.DEMO earnings move in any 120 days, for thirty years', async () => {
    const { history, market } = demoAt('2051-01-01T00:00Z');
    const [acme, index] = [await history('ACME.DEMO'), await history('INDEX.DEMO')];
    const range = { from: '2021-01-01', to: '2050-12-31' };
    const reports = new Set((await market.earningsDates(acme.instrument)).value);
    const days = flaggedDays(acme, index, range, detector)
      .map(({ date }) => date)
      .filter((date) => reports.has(date));
    const gaps = [...days, range.to].map((day, at) => daysBetween(days[at - 1] ?? range.from, day));
    expect(Math.max(...gaps)).toBeLessThan(120);
  });
});
