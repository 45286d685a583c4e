import { describe, expect, it } from 'vitest';
import { createDemoSource } from '../../src/adapters/demo/demo-source.ts';
import { createMarketData } from '../../src/services/market/market-data.ts';
import {
  AS_OF,
  deskMarket,
  GOOD_QUARTER,
  headline,
  historyOf,
  sourced,
  type Series,
} from '../support/decision-market.ts';
import { runDesk, runDeskOnModel } from '../support/decision-run.ts';

const withoutAccounts = (series: Series) =>
  deskMarket(series, { fundamentals: async () => sourced(null) });

const reportsOnMonday = async () => sourced(['2024-03-18']);

describe('the facts of a decision', () => {
  it('come from finished bars only', async () => {
    const { decision, fact } = await runDesk({ asOf: Date.parse('2024-03-13T18:00:00Z') });
    expect(decision?.priceDate).toBe('2024-03-12');
    expect(fact('close')?.asOf).toBe(Date.parse('2024-03-12T20:00:00Z'));
  });

  it('are stale, and flagged, when the last bar is weeks old', async () => {
    const { decision, fact, prompt } = await runDeskOnModel({
      market: deskMarket({ lastDay: '2024-02-21' }),
    });
    const message = 'The last close is from 2024-02-21, 21 days before this decision.';
    expect(decision?.riskFlags).toContainEqual({ rule: 'STALE_PRICE', effect: 'NOTICE', message });
    expect([fact('close')?.stale, fact('rsi14')?.stale, fact('broadIndex')?.stale]).toEqual([
      true,
      true,
      false,
    ]);
    expect(prompt('technical')).toContain('80.00 USD (stale)');
  });

  it.each([
    [{ fallback: true }, 'Test feed failed. The close of 2024-03-12'],
    [{ splits: [{ date: '2024-03-13', ratio: 4 }] }, 'A 4-for-1 split took effect on 2024-03-13'],
  ])('warn of a close that %j has overtaken', async (change, warning) => {
    const history = {
      ...sourced({ ...historyOf({ lastDay: '2024-03-12' }), ...change }),
      ...change,
    };
    const { decision } = await runDesk({
      market: deskMarket({}, { history: async () => history }),
    });
    expect(decision?.riskFlags.find(({ rule }) => rule === 'STALE_PRICE')?.message).toContain(
      warning,
    );
  });

  it('show the age of an old filing, and count it for half', async () => {
    const filing = {
      ...GOOD_QUARTER,
      knownAt: Date.parse('2023-08-14T15:00:00Z'),
      periodEnd: '2023-06-30',
    };
    const old = await runDesk({
      market: deskMarket({}, { fundamentals: async () => sourced(filing) }),
    });
    const fresh = await runDesk();
    expect(old.fact('filingAgeDays')).toMatchObject({ value: 212, stale: true });
    expect(old.report('fundamental')?.summary).toContain('212 days old');
    expect([old, fresh].map((run) => run.report('fundamental')?.confidence)).toEqual([0.31, 0.62]);
  });

  it('do not pass negative equity off as low debt, nor a loss as a low P/E', async () => {
    const filing = { ...GOOD_QUARTER, debtToEquity: -3, priceToEarnings: -8 };
    const { fact } = await runDesk({
      market: deskMarket({}, { fundamentals: async () => sourced(filing) }),
    });
    expect(fact('debtToEquity')).toMatchObject({ value: null, text: 'Equity is negative' });
    expect(fact('priceToEarnings')?.value).toBeNull();
  });

  it('are null with a reason where 30 days are too few', async () => {
    const { fact, report, decision } = await runDesk({
      depth: 'MAX',
      market: deskMarket({ count: 30 }),
    });
    expect(fact('sma50')).toMatchObject({
      value: null,
      text: 'Needs 50 trading days; the history has 30',
    });
    expect(['macd', 'gapToSma200', 'change63', 'yearHigh'].map((key) => fact(key)?.value)).toEqual([
      null,
      null,
      null,
      null,
    ]);
    expect(fact('sma20')?.value).toBeCloseTo(78.5, 0);
    expect(report('forecast')?.status).toBe('NO_DATA');
    expect(decision).toMatchObject({
      finalAction: 'BUY',
      forecast: null,
      riskFlags: [{ rule: 'MISSING_DATA' }],
    });
  });

  it('keep events over opinion, leave out other subjects, and never count headlines', async () => {
    const opinions = Array.from({ length: 20 }, (_, index) =>
      headline(`Is Kestrel Robotics a${index} b${index} c${index}?`, index + 1),
    );
    const event = {
      ...headline('Kestrel Robotics beats estimates', 41),
      dateOnly: true,
      url: 'https://example.com/a',
    };
    const headlines = async () => sourced([headline('Cat food sales soar'), ...opinions, event]);
    const { facts } = await runDesk({ market: deskMarket({}, { headlines }) });
    const news = facts.filter(({ topic }) => topic === 'NEWS');
    expect(news.map(({ unit }) => unit)).toEqual(Array.from({ length: 8 }, () => 'TEXT'));
    expect(news.map(({ text }) => text)).not.toContain('Cat food sales soar');
    expect(news.at(-1)).toMatchObject({
      label: 'Headline of 2024-03-11',
      text: event.title,
      url: event.url,
    });
  });

  it('hold no NaN for a price that never moves, or one that went below zero', async () => {
    const { bars, ...rest } = historyOf();
    const negative = bars.map((bar, index) =>
      index === 295 ? { ...bar, close: -37, adjustedClose: -37 } : bar,
    );
    const history = async () => sourced({ ...rest, bars: negative });
    for (const market of [deskMarket({ drift: 0, wave: 0 }), deskMarket({}, { history })]) {
      const { steps, failures, prompts } = await runDeskOnModel({ depth: 'MAX', market });
      expect(failures).toEqual([]);
      expect(JSON.parse(JSON.stringify(steps))).toStrictEqual(steps);
      expect(prompts.join()).not.toMatch(/NaN|Infinity|undefined/);
    }
  });
});

describe('other kinds of instrument', () => {
  it('a coin counts weekends, is annualised over 365 days, and keeps its small digits', async () => {
    const series = { lastClose: 0.00001234, lastDay: '2024-03-12' };
    const instrument = { type: 'CRYPTO', timeZone: 'UTC', sector: null } as const;
    const coin = await runDesk({
      market: { ...withoutAccounts({ ...series, instrument }), earningsDates: reportsOnMonday },
    });
    const stock = await runDesk({ market: deskMarket(series, { earningsDates: reportsOnMonday }) });
    const ratio =
      (coin.fact('volatility60')?.value ?? 0) / (stock.fact('volatility60')?.value ?? 0);
    expect(ratio).toBeCloseTo(Math.sqrt(365 / 252), 8);
    expect(
      [coin, stock].map((run) =>
        run.decision?.riskFlags.some(({ rule }) => rule === 'EARNINGS_DUE'),
      ),
    ).toEqual([false, true]);
    expect(coin.decision?.price.amount).toBe('0.00001234');
    expect(Number(coin.decision?.stop?.amount)).toBeCloseTo(0.0000117, 6);
  });

  it.each([
    ['FUND', 'MONEY'],
    ['INDEX', 'NUMBER'],
  ] as const)('a %s has no accounts, and its level is %s', async (type, unit) => {
    const { report, fact, decisions } = await runDesk({
      market: withoutAccounts({ instrument: { type } }),
    });
    expect(report('fundamental')?.summary).toBe(
      'KSTL is not a company, so it has no accounts to read.',
    );
    expect(fact('close')?.unit).toBe(unit);
    expect(decisions).toHaveLength(1);
  });

  it('a listing abroad keeps its currency and its day, beside accounts in dollars', async () => {
    const market = deskMarket({ instrument: { currency: 'JPY', timeZone: 'Asia/Tokyo' } });
    const { prompt, decision } = await runDeskOnModel({ market });
    expect(prompt('technical')).toContain('Currency: JPY.\nToday is 2024-03-14.');
    expect(prompt('fundamental')).toContain('Revenue: 2.4B USD');
    expect([decision?.price.currency, decision?.stop?.currency]).toEqual(['JPY', 'JPY']);
  });

  it('demo symbols are decided against the demo gauges, with no other source', async () => {
    const clock = { now: () => AS_OF };
    const cache = { get: async () => null, put: async () => {} };
    const market = createMarketData({
      demo: createDemoSource(clock),
      real: null,
      cache,
      clock,
      timeoutMs: () => 10_000,
    });
    const { steps, fact, decisions } = await runDesk({
      symbols: ['ACME.DEMO'],
      depth: 'MAX',
      market,
    });
    expect(steps.filter(({ ok }) => !ok)).toEqual([]);
    expect(fact('broadIndex')).toMatchObject({
      label: 'Demo broad index on 2024-03-12',
      source: 'Demo market',
    });
    expect(decisions).toHaveLength(1);
  });
});
