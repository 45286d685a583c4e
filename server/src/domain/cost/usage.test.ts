import { Decimal } from 'decimal.js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatPrice } from './pricing.ts';
import { splitBy, usageOf, type CountedCall } from './usage.ts';

const price = flatPrice('test', { input: '0.15', output: '0.6' });
const calls = fc.array(
  fc
    .record({
      agent: fc.constantFrom('bull', 'bear', 'news'),
      input: fc.nat(9000),
      output: fc.nat(9000),
    })
    .map(({ agent, input, output }): CountedCall => ({
      agent,
      role: 'debater',
      model: 'small',
      source: 'MODEL',
      inputTokens: input,
      outputTokens: output,
      cost: price.costOf({ input, output }),
      priceBasis: price.basis,
    })),
  { minLength: 1 },
);

test("a run's cost is exactly that of its tokens, and exactly the sum of its agents'", () => {
  fc.assert(
    fc.property(calls, (made) => {
      const { cost, inputTokens, outputTokens } = usageOf(made);
      const parts = splitBy('agent', made).map((part) => usageOf(part.calls).cost?.amount ?? NaN);
      expect(cost?.amount).toBe(
        price.costOf({ input: inputTokens ?? NaN, output: outputTokens ?? NaN }),
      );
      expect(Decimal.sum(...parts).toFixed()).toBe(cost?.amount);
    }),
    { seed: 31 },
  );
});

test('one call of unknown cost turns the cost into a floor', () => {
  fc.assert(
    fc.property(calls, (made) => {
      const unknown = made.slice(0, 1).map((call) => ({ ...call, cost: null }));
      expect(usageOf([...made, ...unknown])).toMatchObject({
        cost: null,
        costFloor: usageOf(made).cost,
      });
    }),
    { seed: 32 },
  );
});

test('with no model there is no cost, not a cost of 0', () => {
  expect(usageOf([])).toMatchObject({
    modelCalls: 0,
    cost: null,
    costFloor: null,
    inputTokens: null,
  });
});
