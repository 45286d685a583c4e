import { describe, expect, it } from 'vitest';
import { impersonationIn } from './impersonation.ts';
import { PERSONAS } from './personas.ts';
import { reasonIn } from './reasons.ts';

describe.each(PERSONAS)('the lines of $name', ({ phrasebook, parodyOf }) => {
  const { causes, reflections, maxims, closings, moves, movers } = phrasebook;
  const anyCause = [moves, maxims, closings, causes.UNEXPLAINED, reflections.UNEXPLAINED];

  it('give an unexplained move no reason', () => {
    const lines = anyCause.flatMap(({ rise, fall }) => [...rise, ...fall]);
    expect(lines.filter((line) => reasonIn(line) || line.includes('{event}'))).toEqual([]);
  });

  it('hold no digit, and speak for nobody', () => {
    const all = [...anyCause, movers, ...Object.values(causes), ...Object.values(reflections)];
    const lines = all.flatMap(({ rise, fall }) => [...rise, ...fall]);
    expect(lines.filter((line) => /\d/u.test(line) || impersonationIn(line, { parodyOf }))).toEqual(
      [],
    );
  });
});
