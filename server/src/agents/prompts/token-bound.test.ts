import { describe, expect, it } from 'vitest';
import { quotedWithin } from './token-bound.ts';

describe('text within a bound of tokens', () => {
  it('is whole when it fits', () => {
    expect(quotedWithin('Sales rose 4.5%', 20)).toBe('"Sales rose 4.5%"');
  });

  it('is never cut inside a figure', () => {
    expect(quotedWithin('support at 181.30 held', 7)).toBe('"support at …"');
  });

  it('keeps fewer Chinese characters than letters', () => {
    expect(quotedWithin('涨'.repeat(50), 10)).toBe(`"${'涨'.repeat(5)}…"`);
    expect(quotedWithin('a'.repeat(25), 10)).toBe(`"${'a'.repeat(25)}"`);
  });
});
