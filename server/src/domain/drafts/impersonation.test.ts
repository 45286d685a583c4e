import { describe, expect, it } from 'vitest';
import { explainedMove } from '../../../test/support/explained-move.ts';
import { factsOf } from '../moves/stored-move.ts';
import { impersonationIn } from './impersonation.ts';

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
