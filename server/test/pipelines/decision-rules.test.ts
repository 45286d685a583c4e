import { describe, expect, it } from 'vitest';
import { DEPTHS } from '../../src/domain/decisions/depths.ts';
import { deskMarket, GOOD_QUARTER, headline, posts, sourced } from '../support/decision-market.ts';
import { runDesk } from '../support/decision-run.ts';

const BAD_QUARTER = {
  ...GOOD_QUARTER,
  revenueGrowth: -0.12,
  earningsGrowth: -0.6,
  netMargin: -0.05,
  debtToEquity: 3.1,
};

const FAILING_COMPANY = deskMarket(
  { drift: -0.002 },
  {
    fundamentals: async () => sourced(BAD_QUARTER),
    headlines: async () => sourced([headline('Kestrel Robotics misses estimates, cuts guidance')]),
    socialPosts: async () => sourced(posts('Weak quarter', 'Losses widen', 'Sales plunge')),
  },
);

function withHeadlines(titles: string[], drift = 0.002) {
  return deskMarket(
    { drift },
    { headlines: async () => sourced(titles.map((title) => headline(title))) },
  );
}

const forecastStanceFor = async (outlook: 'DAY' | 'MONTH') =>
  (await runDesk({ depth: 'MAX', outlook, market: deskMarket({ drift: 0.004 }) })).report(
    'forecast',
  )?.stance;

describe('the RULES engine', () => {
  it.each(DEPTHS)(
    'at %s buys a thriving company and sells a failing one, modestly',
    async (depth) => {
      const [up, down] = [
        await runDesk({ depth }),
        await runDesk({ depth, market: FAILING_COMPANY }),
      ];
      expect([up.decision?.finalAction, down.decision?.finalAction]).toEqual(['BUY', 'SELL']);
      for (const { decision } of [up, down]) {
        expect(decision?.confidence).toBeGreaterThan(0.5);
        expect(decision?.confidence).toBeLessThanOrEqual(0.57);
      }
    },
  );

  it('explains a buy with figures that are facts, and says what would undo it', async () => {
    const { decision, fact, report } = await runDesk({ depth: 'FAST' });
    const average = fact('sma50')?.value?.toFixed(2);
    expect(decision?.thesis).toMatch(
      /^Buy KSTL, on the strength of the news and technical reports\./,
    );
    expect(decision?.thesis).toBe(report('manager')?.summary);
    expect(decision?.changeConditions).toContainEqual({
      text: `A close below ${average} USD, the 50-day average.`,
      kind: 'PRICE',
      comparison: 'BELOW',
      level: String(Number(average)),
      date: null,
    });
  });

  it('holds when chart and news disagree, and admits that a HOLD is seldom right', async () => {
    const market = withHeadlines(['Kestrel Robotics misses estimates']);
    const { decision } = await runDesk({ depth: 'FAST', market });
    expect(decision).toMatchObject({ managerAction: 'HOLD', suggestedSize: null });
    expect(decision?.thesis).toMatch(
      /Buyers can point to the technical report.*Sellers can point to the news report/,
    );
    // A daily deviation of 1.2 % is 5.5 % over the graded month; ±2 % of that holds 28 % of a normal.
    expect(decision?.confidence).toBeCloseTo(0.28, 1);
  });

  it('reads four good headlines exactly as it reads one', async () => {
    const titles = [
      'beats estimates',
      'raises guidance',
      'profit soars',
      'wins record contract',
    ].map((event) => `Kestrel Robotics ${event}`);
    const one = await runDesk({ market: withHeadlines(titles.slice(0, 1)) });
    const four = await runDesk({ market: withHeadlines(titles) });
    expect(four.report('news')?.points).toHaveLength(3);
    expect(four.report('news')).toMatchObject({
      stance: 'BULLISH',
      confidence: one.report('news')?.confidence,
    });
  });

  it('has the judge find for the side with the evidence', async () => {
    const { report } = await runDesk({ depth: 'MAX', market: FAILING_COMPANY });
    expect(report('bear')?.points).toContain(
      'Revenue is -12.00% on a year earlier: the business is shrinking.',
    );
    expect(report('judge')).toMatchObject({ stance: 'BEARISH', ruling: { bull: { strength: 0 } } });
    expect(report('judge')?.ruling?.bear.verdict).toContain('fundamental');
  });

  it('takes a forecast for a signal only beyond the noise band', async () => {
    expect([await forecastStanceFor('DAY'), await forecastStanceFor('MONTH')]).toEqual([
      'NEUTRAL',
      'BULLISH',
    ]);
  });
});
