import { Decimal } from 'decimal.js';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { quotingUnitOf, toMajorUnits } from './minor-units.ts';

const pence = quotingUnitOf('GBp', 'EQUITY');

it('values 1,000 shares at 243.08 pence at GBP 2,430.80', () => {
  expect(pence.currency).toBe('GBP');
  expect(new Decimal(toMajorUnits(243.08, pence)).times(1000).toString()).toBe('2430.8');
});

it.each([
  ['GBP', 'GBP', 1],
  ['gbp', 'GBP', 1],
  ['GBX', 'GBP', 100],
  ['ZAc', 'ZAR', 100],
  ['ILA', 'ILS', 100],
])('reads %s as %s over %d', (code, currency, perMajor) => {
  expect(quotingUnitOf(code, 'EQUITY')).toEqual({ currency, perMajor });
});

it('leaves the points of an index alone', () => {
  expect(quotingUnitOf('ZAc', 'INDEX')).toEqual({ currency: 'ZAR', perMajor: 1 });
});

it('moves the decimal point and changes no digit', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), (ticks) => {
      const quoted = new Decimal(ticks).div(1000);
      expect(toMajorUnits(quoted.toNumber(), pence)).toBe(quoted.div(100).toNumber());
    }),
    { seed: 1 },
  );
});
