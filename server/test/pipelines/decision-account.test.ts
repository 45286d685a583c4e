import { Decimal } from 'decimal.js';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkFigures } from '../../src/domain/figures/check-figures.ts';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import type { MarketData } from '../../src/ports/market-data.ts';
import { deskMarket, sourced } from '../support/decision-market.ts';
import { LIMITS, runDesk, type Scenario } from '../support/decision-run.ts';
import { createGate } from '../support/gate.ts';
import { memoryRecorder } from '../support/memory-recorder.ts';
import { ownAccount } from '../support/own-account.ts';

const FALLING = deskMarket({ drift: -0.004 }, { headlines: async () => sourced([]) });
const HELD = ownAccount('81250', { KSTL: '6250', ELSE: '12500' }, { KSTL: '730', MORE: '1100' });

const holding = (...terms: Parameters<typeof ownAccount>) => ({
  readAccount: async () => ownAccount(...terms),
});

const ELSEWHERE = {
  count: 1,
  listed: [{ security: 'KSTL', quantity: '12.5', cost: { amount: '900', currency: 'EUR' } }],
};

describe('the RULES manager', () => {
  it.each<[string, Scenario, RegExp, string[]]>([
    [
      'holds some',
      { readAccount: async () => HELD },
      /^Sell KSTL.*Your holding is 6.25% of equity/,
      [],
    ],
    ['holds none', holding(), /^Avoid KSTL.*You hold no KSTL/, ['NOT_HELD']],
    [
      'cannot be read',
      { readAccount: () => Promise.reject(new UnavailableError('Down.')) },
      /^Sell or avoid KSTL.*could not be read/,
      ['PORTFOLIO_UNAVAILABLE'],
    ],
    [
      'holds none, beside imported trades that do',
      { readImported: async () => ELSEWHERE },
      /^Sell KSTL(?!.*hold no).*Your imported trades hold 12.5 shares of KSTL/,
      ['HELD_ELSEWHERE'],
    ],
    [
      'holds some, as imported trades do',
      { readAccount: async () => HELD, readImported: async () => ELSEWHERE },
      /Your paper holding is 6.25% of equity. Your imported trades hold 12.5/,
      [],
    ],
    [
      'holds none, beside imported trades that cannot be read',
      { readImported: () => Promise.reject(new UnavailableError('Down.')) },
      /^Sell KSTL(?!.*hold no).*imported trades could not be read/,
      ['HELD_ELSEWHERE'],
    ],
    ['is not shared', { readAccount: null }, /^Sell or avoid KSTL(?!.*hold)/, []],
    ["is later than the replay's time", { replay: true }, /^Sell or avoid KSTL(?!.*hold)/, []],
  ])('words a SELL for an account that %s', async (_, scenario, thesis, rules) => {
    const { decision, facts } = await runDesk({ depth: 'FAST', market: FALLING, ...scenario });
    expect(decision).toMatchObject({ finalAction: 'SELL', thesis: expect.stringMatching(thesis) });
    expect(decision?.riskFlags.map(({ rule }) => rule)).toEqual(rules);
    expect(checkFigures(decision?.thesis ?? '', facts).filter(({ fact }) => !fact)).toEqual([]);
  });
});

it.each([
  ['You own 40 shares.', 'holdingQuantity'],
  ['The position is worth $6,250.', 'holdingValue'],
  ['The holding cost $5,000.', 'holdingCost'],
  ['Your position is up 25%.', 'holdingResult'],
  ['Your position is down 25%.', undefined],
  ['The account holds 40 shares.', 'holdingQuantity'],
  ['The stock closed at 40.', undefined],
  ['You already hold 6.25% of equity in it.', 'accountHeld'],
  ['ELSE is 12.5% of the portfolio.', 'holding.ELSE'],
  ['18.75% of the account is invested.', 'accountInvested'],
  ['Open buys tie up $1,830.', 'openBuys'],
  ['The position is worth $7,400.', undefined],
])('the checker reads "%s" as %s', async (text, key) => {
  const { facts } = await runDesk({ depth: 'FAST', readAccount: async () => HELD });
  expect(checkFigures(text, facts).map(({ fact }) => fact?.key)).toEqual([key]);
});

describe('several BUYs of one run', () => {
  const symbols = ['AAA', 'BBB', 'CCC'];

  /** The first symbol's prices come only once the given step of the last symbol has ended. */
  async function runWithSlowFirst(node: string, scenario: Scenario) {
    const [gate, recorder, usual] = [createGate(), memoryRecorder(), deskMarket()];
    const history: MarketData['history'] = async (symbol) => {
      if (symbol === 'AAA') await gate.opened;
      return usual.history(symbol);
    };
    const run = runDesk({ symbols, market: { ...usual, history }, ...scenario }, recorder);
    await expect
      .poll(() => recorder.steps.some((step) => step.node === node && step.symbol === 'CCC'))
      .toBe(true);
    gate.open();
    const { decisions } = await run;
    return Object.fromEntries(decisions.map((one) => [one.instrument.symbol, one.finalSize]));
  }

  it('wait for none of the others where there is room for all', async () => {
    const { AAA, ...others } = await runWithSlowFirst('risk_gate', holding());
    expect(AAA).toBeGreaterThan(0.02);
    expect(others).toEqual({ BBB: AAA, CCC: AAA });
  });

  it('share what room there is in the order of the request, whichever is ready first', async () => {
    const size = (await runDesk()).decision?.finalSize ?? 0;
    const limits = { ...LIMITS, maxInvested: Decimal.add(size, '0.51').toNumber() };
    const sizes = await runWithSlowFirst('manager', {
      limits,
      ...holding('50000', { ELSE: '50000' }),
    });
    expect(sizes).toEqual({ AAA: size, BBB: 0.01, CCC: null });
  });

  it('leave their room to new names, where what is held will not be added to', async () => {
    const size = (await runDesk()).decision?.finalSize ?? 0;
    const scenario = {
      symbols,
      limits: { ...LIMITS, maxInvested: Decimal.add(size, '0.5').toNumber() },
      ...holding('50000', { AAA: '100', ELSE: '49900' }),
    };
    const sizeOfNew = async (newPositionsOnly: boolean) =>
      (await runDesk({ ...scenario, newPositionsOnly })).decisions.find(
        ({ instrument }) => instrument.symbol === 'BBB',
      )?.finalSize;
    expect(await sizeOfNew(false)).toBeNull();
    expect(await sizeOfNew(true)).toBe(size);
  });

  it.each([
    ['a short', ownAccount('50200', { AAA: '-100', ELSE: '49900' })],
    ['a buy of unknown value', ownAccount('50000', { ELSE: '50000' }, { AAA: '0' })],
  ])('keep no room for adding to %s, which the autopilot would skip', async (_, account) => {
    const size = (await runDesk()).decision?.finalSize ?? 0;
    const { decisions } = await runDesk({
      symbols,
      limits: { ...LIMITS, maxInvested: Decimal.add(size, '0.5').toNumber() },
      readAccount: async () => account,
      newPositionsOnly: true,
    });
    expect(decisions.find(({ instrument }) => instrument.symbol === 'BBB')?.finalSize).toBe(size);
  });

  it('never together break the invested or the cash cap', async () => {
    let cut = 0;
    const thousands = (min: number, max: number) => fc.integer({ min, max }).map((n) => n * 1000);
    await fc.assert(
      fc.asyncProperty(
        thousands(45, 75),
        thousands(0, 4),
        fc.constantFrom(0.1, 0.3),
        async (held, ordered, minCash) => {
          const cash = 100_000 - held;
          const { decisions } = await runDesk({
            symbols,
            depth: 'FAST',
            limits: { ...LIMITS, minCash },
            ...holding(`${cash}`, { ELSE: `${held}` }, { ELSE: `${ordered}` }),
          });
          const total = (size: 'suggestedSize' | 'finalSize') =>
            Decimal.sum(...decisions.map((one) => one[size] ?? 0))
              .times(100_000)
              .toNumber();
          const room = Math.max(0, Math.min(80_000 - held, cash - minCash * 100_000) - ordered);
          expect(total('finalSize')).toBe(Math.min(room, total('suggestedSize')));
          if (room > 0 && room < total('suggestedSize')) cut += 1;
        },
      ),
      { seed: 20_240_313, numRuns: 12 },
    );
    expect(cut).toBeGreaterThan(2);
  });
});
