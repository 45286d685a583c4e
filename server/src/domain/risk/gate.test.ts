import { Decimal } from 'decimal.js';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ACTIONS } from '../decisions/decision.ts';
import { callOf } from '../decisions/proposal.ts';
import { EMPTY_ACCOUNT } from './exposure.ts';
import { applyRiskGate, type RiskInputs } from './gate.ts';
import type { OwnAccount, Portfolio } from './portfolio.ts';

const FORECAST = {
  method: '60-day log-linear trend',
  tradingDays: 5,
  expectedReturn: 0,
  noiseBand: 0.03,
};
const CALM: RiskInputs = {
  symbol: 'KSTL',
  price: { amount: '80.00', currency: 'USD' },
  priceWarning: null,
  atr: 1.5,
  volatility: 0.2,
  forecast: FORECAST,
  horizon: { outlook: 'WEEK', tradingDays: 5, startsOn: '2024-03-13', endsOn: '2024-03-20' },
  earnings: { next: null, outage: null },
  portfolio: holding('0', '0', '100000'),
  limits: { maxPosition: 0.1, maxInvested: 0.8, minCash: 0.1, volatilityBudget: 0.03 },
};

const buy = (size: number, changes: Partial<RiskInputs> = {}) =>
  applyRiskGate({ action: 'BUY', size }, { ...CALM, ...changes });
const sell = (size: number, changes: Partial<RiskInputs> = {}) =>
  applyRiskGate({ action: 'SELL', size }, { ...CALM, ...changes });

function holding(held: string, other: string, cash: string, changes: Partial<OwnAccount> = {}) {
  const positions = [
    { symbol: 'KSTL', value: held },
    { symbol: 'ELSE', value: other },
  ].map((stake) => ({ ...stake, quantity: stake.value, cost: stake.value }));
  const equity = Decimal.sum(held, other, cash).toFixed();
  const origin = { source: 'Test', readAt: 0, stale: false };
  const account = { ...EMPTY_ACCOUNT, ...origin, cash, equity, positions, ...changes };
  return { kind: 'OWN', account } satisfies Portfolio;
}

const ordering = (own: string, other: string) => ({
  openBuys: [
    { symbol: 'KSTL', value: own },
    { symbol: 'ELSE', value: other },
  ],
});

const UNREAD: Portfolio = { kind: 'UNAVAILABLE', reason: 'The broker is down.' };

const expecting = (expectedReturn: number) => ({ forecast: { ...FORECAST, expectedReturn } });

const reporting = (next: string) => buy(0.05, { earnings: { next, outage: null } });

describe('the risk gate', () => {
  it('passes a modest buy, with a stop 2 ATR below and a target 3 above', () => {
    expect(buy(0.05)).toEqual({
      finalAction: 'BUY',
      finalSize: 0.05,
      stop: { amount: '77.00', currency: 'USD' },
      target: { amount: '84.50', currency: 'USD' },
      riskFlags: [],
    });
  });

  it.each<[string, Partial<RiskInputs>, string]>([
    [
      'VOLATILITY_SIZE',
      { volatility: 0.7 },
      '4.28% of equity: at an annual volatility of 70%, the volatility budget of 3% allows a position of 4.28%.',
    ],
    [
      'MAX_POSITION',
      { portfolio: holding('7000', '0', '93000') },
      '3% of equity: one position may be at most 10% of equity, and 7% is already held in KSTL.',
    ],
    [
      'MAX_INVESTED',
      { portfolio: holding('0', '78500', '21500') },
      '1.5% of equity: at most 80% of equity may be invested, and 78.5% is.',
    ],
    [
      'MIN_CASH',
      { portfolio: holding('0', '0', '12000', { equity: '100000' }) },
      '2% of equity: at least 10% of equity must stay in cash, and cash is 12%.',
    ],
    [
      'MAX_POSITION',
      { portfolio: holding('4000', '0', '96000', ordering('3500', '9000')) },
      '2.5% of equity: one position may be at most 10% of equity, and 4% is already held in KSTL, and 3.5% is in open buys of KSTL.',
    ],
    [
      'MAX_INVESTED',
      { portfolio: holding('0', '60000', '40000', ordering('0', '9000')), earlierBuys: 0.07 },
      "4% of equity: at most 80% of equity may be invested, and 60% is, before 9% in open buys and 7% in this run's earlier BUYs.",
    ],
  ])('cuts a buy by %s, and gives the figures', (rule, changes, reason) => {
    expect(buy(0.06, changes).riskFlags).toEqual([
      { rule, effect: 'RESIZE', message: `Size cut from 6% to ${reason}` },
    ]);
  });

  it('lets a buy fill a cap exactly, where floats would fall short', () => {
    const limits = { ...CALM.limits, maxPosition: 0.3, volatilityBudget: 1 };
    expect(buy(0.2, { limits, portfolio: holding('10000', '0', '90000') }).riskFlags).toEqual([]);
  });

  it('turns a buy with no room, or no equity, into a HOLD with no stop', () => {
    const full = buy(0.05, { portfolio: holding('10000', '0', '90000') });
    expect(full).toMatchObject({
      finalAction: 'HOLD',
      finalSize: null,
      stop: null,
      riskFlags: [{ rule: 'MAX_POSITION', effect: 'OVERRIDE' }],
    });
    expect(buy(0.05, { portfolio: holding('0', '0', '0') }).riskFlags[0]?.message).toBe(
      "BUY became HOLD: the account's equity is 0.00 USD.",
    );
  });

  it('holds a trade that the forecast opposes by more than the noise band, and no other', () => {
    expect(buy(0.05, expecting(-0.041)).riskFlags).toEqual([
      {
        rule: 'FORECAST_OPPOSES',
        effect: 'OVERRIDE',
        message:
          'BUY became HOLD: the 60-day log-linear trend points to -4.10% over 5 trading days, against the trade and beyond the noise band of ±3%.',
      },
    ]);
    const gated = [
      buy(0.05, expecting(-0.03)),
      buy(0.05, expecting(0.09)),
      sell(0.05, expecting(0.041)),
      sell(0.05, expecting(-0.09)),
    ];
    expect(gated.map(({ finalAction }) => finalAction)).toEqual(['BUY', 'BUY', 'HOLD', 'SELL']);
  });

  it('keeps a SELL of a holding, past the caps, with its stop above', () => {
    expect(sell(0.12, { portfolio: holding('20000', '0', '80000') })).toMatchObject({
      finalAction: 'SELL',
      finalSize: 0.12,
      stop: { amount: '83.00' },
      target: { amount: '75.50' },
      riskFlags: [],
    });
  });

  it('sizes a SELL by volatility, but never below what is held', () => {
    const wild = { volatility: 1.5 };
    expect(sell(0.3, { ...wild, portfolio: holding('1000', '0', '99000') }).finalSize).toBe(0.02);
    expect(sell(0.3, { ...wild, portfolio: holding('30000', '0', '70000') }).finalSize).toBe(0.3);
  });

  it('says to avoid what is not held, even when it is short or on order', () => {
    const message = 'You hold no KSTL, so there is nothing to sell: avoid it.';
    const flagsFor = (portfolio: Portfolio) => sell(0.5, { portfolio }).riskFlags;
    expect(flagsFor(CALM.portfolio)).toEqual([{ rule: 'NOT_HELD', effect: 'NOTICE', message }]);
    expect(flagsFor(holding('-500', '0', '9000'))).toMatchObject([{ message }]);
    expect(flagsFor(holding('0', '0', '9000', ordering('750', '1')))).toMatchObject([
      { message: `${message} Open buys may still spend 750.00 USD on it.` },
    ]);
  });

  it('lets a BUY stand when the account is unavailable, within the limits that need none', () => {
    expect(buy(0.05, { portfolio: UNREAD, earlierBuys: 0.9 })).toMatchObject({
      finalSize: 0.05,
      riskFlags: [
        {
          rule: 'PORTFOLIO_UNAVAILABLE',
          message:
            'The BUY stands with exposure caps skipped: portfolio unavailable. No order can be placed until the account can be read. The broker is down.',
        },
      ],
    });
    expect(buy(0.5, { portfolio: UNREAD }).finalSize).toBe(0.1);
  });

  it("flags earnings up to the horizon's last day, and changes nothing", () => {
    expect(reporting('2024-03-20')).toMatchObject({
      finalSize: 0.05,
      riskFlags: [{ rule: 'EARNINGS_DUE', effect: 'NOTICE' }],
    });
    expect(reporting('2024-03-21').riskFlags).toEqual([]);
  });

  it('says which checks a short history skipped, and still caps', () => {
    const { riskFlags, stop } = buy(0.5, { volatility: null, forecast: null, atr: null });
    expect(riskFlags.map(({ rule }) => rule)).toEqual([
      'MAX_POSITION',
      'MISSING_DATA',
      'MISSING_DATA',
      'MISSING_DATA',
    ]);
    expect(stop).toBeNull();
  });

  it('sets no stop at or below zero', () => {
    expect(buy(0.01, { atr: 45 })).toMatchObject({ stop: null, target: { amount: '215.00' } });
  });
});

const basisPoints = (min: number, max: number) =>
  fc.integer({ min, max }).map((points) => points / 10_000);
const often0 = (amounts: fc.Arbitrary<string>) => fc.oneof(fc.constant('0'), amounts);
const cents = (min: number, max = 1e7) =>
  fc.integer({ min, max }).map((amount) => Decimal.div(amount, 100).toFixed());
const anyCall = fc
  .tuple(fc.constantFrom(...ACTIONS), basisPoints(1, 10_000))
  .map(([action, size]) => callOf(action, size));
const anyOwnInputs = fc
  .record({
    portfolio: fc
      .tuple(often0(cents(0)), cents(0), cents(-1e6), often0(cents(0, 1e6)), often0(cents(0, 1e6)))
      .map(([held, other, cash, ...ordered]) => holding(held, other, cash, ordering(...ordered))),
    earlierBuys: fc.oneof(fc.constant(0), basisPoints(1, 2000)),
    limits: fc.record({
      maxPosition: basisPoints(0, 10_000),
      maxInvested: basisPoints(5000, 10_000),
      minCash: basisPoints(0, 3000),
      volatilityBudget: basisPoints(0, 5000),
    }),
    volatility: fc.option(basisPoints(0, 20_000)),
    forecast: fc.option(
      basisPoints(-400, 400).map((expectedReturn) => ({ ...FORECAST, expectedReturn })),
    ),
    price: cents(1).map((amount) => ({ amount, currency: 'USD' })),
    atr: basisPoints(1, 100_000),
  })
  .map((changes) => ({ ...CALM, ...changes }));
const anyInputs = fc
  .tuple(
    anyOwnInputs,
    fc.constantFrom<Portfolio | null>(
      null,
      null,
      UNREAD,
      { kind: 'REPLAY' },
      { kind: 'NOT SHARED' },
    ),
  )
  .map(([inputs, other]): RiskInputs => ({ ...inputs, portfolio: other ?? inputs.portfolio }));
const SEEDED = { seed: 20_240_313, numRuns: 600 };

describe('for any account, limits and call, the gate', () => {
  it('only shrinks or holds a trade, and flags exactly what it changed', () => {
    fc.assert(
      fc.property(anyCall, anyInputs, (call, inputs) => {
        const { finalAction, finalSize, riskFlags } = applyRiskGate(call, inputs);
        const effects = riskFlags.map(({ effect }) => effect);
        expect([call.action, 'HOLD']).toContain(finalAction);
        expect(finalSize ?? 0).toBeLessThanOrEqual(call.size ?? 0);
        expect((finalSize ?? 0) > 0).toBe(finalAction !== 'HOLD');
        expect(effects.includes('OVERRIDE')).toBe(finalAction !== call.action);
        expect(effects.includes('RESIZE')).toBe(finalSize !== null && finalSize !== call.size);
      }),
      SEEDED,
    );
  });

  it('leaves every limit whole after a buy, and cuts no more than it must', () => {
    let buys = 0;
    fc.assert(
      fc.property(basisPoints(1, 10_000), anyOwnInputs, (size, inputs) => {
        const { finalSize } = buy(size, inputs);
        if (finalSize === null) return;
        buys += 1;
        expect(breaksALimit(new Decimal(finalSize), inputs)).toBe(false);
        expect(finalSize === size || breaksALimit(Decimal.add(finalSize, '0.0001'), inputs)).toBe(
          true,
        );
      }),
      SEEDED,
    );
    expect(buys).toBeGreaterThan(50);
  });

  it('says "not held" only of an account that it read, and flags every trade made without one', () => {
    const seen = new Set<string>();
    fc.assert(
      fc.property(anyCall, anyInputs, (call, inputs) => {
        const { portfolio } = inputs;
        const { finalAction, riskFlags } = applyRiskGate(call, inputs);
        const rules = riskFlags.map(({ rule }) => rule);
        const none = portfolio.kind === 'OWN' && portfolio.account.positions[0]?.value === '0';
        expect(rules.includes('NOT_HELD')).toBe(finalAction === 'SELL' && none);
        expect(rules.includes('PORTFOLIO_UNAVAILABLE')).toBe(
          finalAction !== 'HOLD' && portfolio === UNREAD,
        );
        for (const rule of rules) seen.add(rule);
      }),
      SEEDED,
    );
    expect([...seen]).toEqual(expect.arrayContaining(['NOT_HELD', 'PORTFOLIO_UNAVAILABLE']));
  });

  it('puts the stop on the losing side of the price, and the target on the other', () => {
    fc.assert(
      fc.property(anyCall, anyInputs, (call, inputs) => {
        const { finalAction, stop, target } = applyRiskGate(call, inputs);
        const [lower, upper] = finalAction === 'BUY' ? [stop, target] : [target, stop];
        expect(upper === null).toBe(finalAction === 'HOLD');
        expect(Number(upper?.amount ?? Infinity)).toBeGreaterThan(Number(inputs.price.amount));
        expect(Number(lower?.amount ?? 0)).toBeLessThan(Number(inputs.price.amount));
      }),
      SEEDED,
    );
  });
});

/** Worked in money, apart from the gate's own fractions. */
function breaksALimit(
  size: Decimal,
  {
    portfolio: { account },
    limits,
    volatility,
    earlierBuys = 0,
  }: RiskInputs & { portfolio: { account: OwnAccount } },
): boolean {
  const ofEquity = (fraction: Decimal.Value) => Decimal.mul(account.equity, fraction);
  const [held = 0, other = 0] = account.positions.map(({ value }) => value);
  const [ordered = 0, otherOrdered = 0] = account.openBuys.map(({ value }) => value);
  const position = Decimal.sum(ofEquity(size), held, ordered);
  const spent = Decimal.sum(ofEquity(size), ofEquity(earlierBuys), ordered, otherOrdered);
  return (
    position.gt(ofEquity(limits.maxPosition)) ||
    position.mul(volatility ?? 0).gt(ofEquity(limits.volatilityBudget)) ||
    Decimal.sum(spent, held, other).gt(ofEquity(limits.maxInvested)) ||
    Decimal.sub(account.cash, spent).lt(ofEquity(limits.minCash))
  );
}
