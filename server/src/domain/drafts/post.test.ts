import * as fc from 'fast-check';
import { assert, describe, expect, it } from 'vitest';
import { cutToFit } from './cutting.ts';
import { PLATFORMS, type Platform } from './draft.ts';
import { LENGTH_LIMITS, postLength } from './length.ts';
import { finishPost, withLabel } from './post.ts';

const persona = { parodyOf: 'A Sage' };
const LABEL = '[Parody, not A Sage.]';

function post(platform: Platform, text: string, symbol = 'ZVX') {
  return finishPost(text, { platform, persona, symbol, factLine: 'Zorvex rose 5%.' });
}

function cut(text: string, longest: number) {
  return cutToFit(text, longest, (opening) => opening.length <= longest);
}

describe('a post’s length', () => {
  it('is weighted on X and plain on LinkedIn', () => {
    expect(postLength('X', '股'.repeat(141))).toBe(282);
    expect(postLength('X', `${'a'.repeat(256)} https://example.com/${'b'.repeat(80)}`)).toBe(280);
    expect(postLength('LINKEDIN', '股'.repeat(141))).toBe(141);
  });
});

describe('cutting', () => {
  it('ends at a sentence, which neither a decimal point nor a title does', () => {
    expect(cut('It rose 24.37% today. Then Mr. Market went home.', 36)).toBe(
      'It rose 24.37% today.',
    );
  });

  it('ends at a word when the first sentence is a scrap', () => {
    expect(cut('Wow. The crowd, having read the news, bought it all', 40)).toBe(
      'Wow. The crowd, having read the news…',
    );
  });

  it.each([
    '24.37%',
    '$5 billion',
    '1,204.50 USD',
    'USD 3.2 million',
    '12 per cent',
    '5 to 7%',
    'https://example.com/a',
  ])('keeps %s whole or not at all', (figure) => {
    const text = `The number was ${figure} and then some more words`;
    for (let longest = 15; longest < text.length; longest++) {
      const opening = cut(text, longest);
      expect(opening === 'The number was…' || opening.includes(figure), opening).toBe(true);
    }
  });

  it('falls between characters where there are no spaces', () => {
    expect(cut('股价今天上涨了24.37%创下新高', 11)).toBe('股价今天上涨了…');
  });
});

describe('a finished post', () => {
  it('says that it is a parody, and that a demo symbol is simulated', () => {
    expect(post('X', 'Up.')).toBe(`Up.\n\n${LABEL}`);
    expect(post('X', 'Up.', 'ACME.DEMO')).toBe('Up.\n\n[Parody, not A Sage. Simulated market.]');
    const plain = { persona: { parodyOf: null }, symbol: 'ZVX', factLine: '' };
    expect(finishPost('Up.', { platform: 'X', ...plain })).toBe('Up.');
  });

  it.each([
    ['Only this.', 'Zorvex rose 5%.\n\nOnly this.'],
    ['One. Two. Three. Four.', 'One. Two.\n\nThree. Four.'],
    ['A\r\n\r\nB\n\n\nC\n\nD', 'A\n\nB\n\nC D'],
  ])('has two or three paragraphs on LinkedIn, given %j', (text, paragraphs) => {
    expect(post('LINKEDIN', text)).toBe(`${LABEL}\n${paragraphs}`);
  });

  it('is nothing when the text is blank', () => {
    expect(post('X', ' \n\0 ')).toBeNull();
  });

  it('always fits with its label, whatever was written', () => {
    const pieces = fc.constantFrom(
      'word ',
      'End. ',
      '\n\n',
      '股',
      '👨‍👩‍👧‍👦',
      'a.co ',
      '$1,204.50 ',
      '\0',
    );
    const texts = fc.array(fc.tuple(pieces, fc.nat(300)), { maxLength: 8 });
    const property = fc.property(texts, fc.constantFrom(...PLATFORMS), (runs, platform) => {
      const text = runs.map(([piece, count]) => piece.repeat(count)).join('');
      const content = post(platform, `Zorvex rose. ${text}`);
      assert(content);
      expect(postLength(platform, content)).toBeLessThanOrEqual(LENGTH_LIMITS[platform]);
      expect(content).toContain(LABEL);
      expect(content).not.toContain('\0');
      expect(platform === 'X' || [2, 3].includes(content.split('\n\n').length)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('an edited text', () => {
  const long = 'word '.repeat(80).trim();

  it('gets its label back, and loses no word', () => {
    expect(withLabel(long, { platform: 'X', persona, symbol: 'ZVX' })).toBe(`${long}\n\n${LABEL}`);
    expect(withLabel(long, { platform: 'LINKEDIN', persona, symbol: 'ZVX' })).toBe(
      `${LABEL}\n${long}`,
    );
  });

  it('is left alone when it has the label, or needs none', () => {
    expect(withLabel(`${LABEL} Hi`, { platform: 'X', persona, symbol: 'ZVX' })).toBe(`${LABEL} Hi`);
    expect(withLabel('Hi', { platform: 'X', persona: { parodyOf: null }, symbol: 'ZVX' })).toBe(
      'Hi',
    );
  });
});
