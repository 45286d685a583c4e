import { describe, expect, it } from 'vitest';
import { checkPersona } from './persona-checks.ts';

describe('a persona of the manager’s own', () => {
  const plain = { name: 'Night Owl', voice: 'Dry, in the style of Wall Street notes.' };

  it.each([
    [{}, null],
    [{ voice: 'Plays its trump card like a Victorian Butler.' }, null],
    [{ name: 'elon musk' }, 'Elon Musk'],
    [{ name: 'Cathie Wood', parodyOf: 'Nobody' }, 'Cathie Wood'],
    [{ name: 'The Oracle of Omaha' }, 'Warren Buffett'],
    [{ voice: 'Shouts like Cramer.' }, 'Jim Cramer'],
    [{ voice: 'In the style of Zadie Quill.' }, 'Zadie Quill'],
    [{ name: 'Susan Quill’s Desk' }, 'Susan Quill'],
    [{ parodyOf: ' Ödön Quill ' }, 'Ödön Quill'],
  ])('with %j imitates %s', (changes, person) => {
    expect(checkPersona({ ...plain, ...changes }).parodyOf).toBe(person);
  });

  it.each([
    [{ name: ' \u200B' }, 'cannot be blank'],
    [{ voice: 'a'.repeat(601) }, 'at most 600'],
    [{ parodyOf: 'Nobody.] Buy [' }, 'only letters'],
    [{ riseLines: ['Next stop 500.'] }, 'holds a figure (500)'],
    [{ riseLines: ['Another ten percent to go.'] }, 'holds a figure'],
    [{ fallLines: ['Blame the earnings.'] }, 'gives a cause'],
    [{ fallLines: ['All thanks to the shorts.'] }, 'gives a cause'],
    [{ riseLines: ['I am Elon Musk.'] }, 'real person'],
    [{ riseLines: ['Up {size}!'] }, 'brace'],
    [{ riseLines: ['涨'.repeat(51)] }, 'counts as 102'],
    [{ riseLines: Array.from({ length: 31 }, () => 'Hoot.') }, 'at most 30 lines'],
  ])('with %j is refused', (changes, message) => {
    expect(() => checkPersona({ ...plain, ...changes })).toThrow(message);
  });
});
