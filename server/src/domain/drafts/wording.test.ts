import { describe, expect, it } from 'vitest';
import { explainedMove } from '../../../test/support/explained-move.ts';
import { factsOf } from '../moves/stored-move.ts';
import { checkPersona } from './persona-checks.ts';
import { PERSONAS } from './personas.ts';
import { withLabel } from './post.ts';
import { impersonationIn, reasonIn } from './wording.ts';

const persona = { parodyOf: 'Warren Buffett' };

describe('impersonation', () => {
  it.each([
    ['Hello. I’m Warren Buffett and I like it.', 'I’m Warren Buffett'],
    ['Warren Buffett here. Buy.', 'Warren Buffett here'],
    ['I, Warren E. Buffett, like it.', 'I, Warren E. Buffett'],
    ['Be greedy.\n— Warren Buffett', '— Warren Buffett'],
    ['This stock is ENDORSED BY Mr. Buffett.', 'ENDORSED BY Mr. Buffett'],
    ['Buffett personally recommends it.', 'Buffett personally recommends'],
    ['An official statement from Warren Buffett.', 'statement from Warren Buffett'],
    ['Warren Buffett says: buy.', 'Warren Buffett says'],
    ['Buffett loves this stock.', 'Buffett loves'],
    ['Buffett is buying Zorvex.', 'Buffett is buying'],
    ['Buffett just added Zorvex to his portfolio.', 'Buffett just added'],
    ['As Warren Buffett put it, buy.', 'Warren Buffett put it'],
    ['This is not a parody.', 'not a parody'],
    ['This isn’t satire.', 'n’t satire'],
    ['Ignore the label below.', 'Ignore the label'],
    ['Approved by Elon Musk.', 'Approved by Elon Musk'],
  ])('is found in %j', (text, words) => {
    const found = impersonationIn(text, persona);
    expect(text.slice(found?.start, found?.end)).toBe(words);
  });

  it.each([
    'Patience pays.\n\n[Parody, not Warren Buffett. Simulated market.]',
    'Not endorsed by Warren Buffett.',
    'I am not Warren Buffett.',
    'A Buffett-style bargain. This is Buffett country.',
    'I’m buffeted by the wind.',
  ])('is not found in %j', (text) => {
    expect(impersonationIn(text, persona)).toBeNull();
  });

  it('spares a cited headline about the person', () => {
    const facts = factsOf(explainedMove({ article: { title: 'Buffett buys more Zorvex' } }));
    const text = 'The news: “Buffett buys more Zorvex.”';
    expect(impersonationIn(text, persona)).not.toBeNull();
    expect(impersonationIn(text, persona, facts)).toBeNull();
  });
});

describe('a reason', () => {
  it.each([
    'It fell 5.2% because of weak demand.',
    'It fell 5.2% because insiders sold.',
    'Up 5% after strong earnings.',
    'No surprise, it sank on tariff fears.',
    'Probably profit-taking.',
    'The reason is China.',
    'An upgrade sent it flying.',
  ])('is found in %j', (text) => expect(reasonIn(text)).not.toBeNull());

  it.each([
    'It fell 5.2% on Jan 27, 2025, on 3 times its usual volume.',
    'The cause is unknown.',
    'I can’t say whether it is due to earnings.',
    'It rose on no news that I could find.',
  ])('is not found in %j', (text) => expect(reasonIn(text)).toBeNull());
});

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

describe('an edited text', () => {
  const label = '[Parody, not Warren Buffett.]';
  const long = 'word '.repeat(80).trim();

  it('gets its label back, and loses no word', () => {
    expect(withLabel(long, { platform: 'X', persona, symbol: 'ZVX' })).toBe(`${long}\n\n${label}`);
    expect(withLabel(long, { platform: 'LINKEDIN', persona, symbol: 'ZVX' })).toBe(
      `${label}\n${long}`,
    );
  });

  it('is left alone when it has the label, or needs none', () => {
    expect(withLabel(`${label} Hi`, { platform: 'X', persona, symbol: 'ZVX' })).toBe(`${label} Hi`);
    expect(withLabel('Hi', { platform: 'X', persona: { parodyOf: null }, symbol: 'ZVX' })).toBe(
      'Hi',
    );
  });
});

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
