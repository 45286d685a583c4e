import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InvalidInputError } from '../failures/refusals.ts';
import { normalizeSymbol, symbolIn } from './symbols.ts';

describe('a typed symbol', () => {
  it.each([
    [' nvda ', 'NVDA'],
    ['$NVDA', 'NVDA'],
    ['ＮＶＤＡ', 'NVDA'],
    ['BRK.B', 'BRK-B'],
    ['brk/b', 'BRK-B'],
    ['BT.A.L', 'BT-A.L'],
    ['700.hk', '0700.HK'],
    ['09988.HK', '9988.HK'],
    ['btc/usd', 'BTC-USD'],
    ['acme.demo', 'ACME.DEMO'],
  ])('%j is %s', (text, symbol) => expect(normalizeSymbol(text)).toBe(symbol));

  it.each('BRK-B M&M.NS 0700.HK BTC-USD ^VIX OCDO.L 7203.T SAP.F GC=F DX-Y.NYB'.split(' '))(
    '%s stays as it is',
    (symbol) => expect(normalizeSymbol(symbol)).toBe(symbol),
  );

  it.each(['', '  ', '$', 'Apple Inc', '../prices', 'A..B', 'A?x=1', 'A,B', 'A'.repeat(33)])(
    '%j is refused',
    (text) => expect(() => normalizeSymbol(text)).toThrow(InvalidInputError),
  );

  it('comes out safe for a path, and the same when normalised again', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'aBL07.-/^$=& ?'.split('')), maxLength: 7 });
    const symbols = typed.map(symbolIn).filter((symbol) => symbol !== null);
    fc.assert(
      fc.property(symbols, (symbol) => {
        expect(symbol).not.toMatch(/[/?$ a-z]|\.\./);
        expect(normalizeSymbol(symbol)).toBe(symbol);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
