import type { Instrument } from '../market/instrument.ts';
import { spellingsOf } from './company-names.ts';
import { isOrdinaryWord } from './english-words.ts';
import { wordSet, wordsOf, type Word } from './headline-words.ts';
import { isFollowedAsCompany, isNameAt } from './name-context.ts';

/** Market jargon that is also somebody's ticker or initials. */
const JARGON = wordSet(
  'AI IT US UK EU EV PC TV PM CEO CFO IPO ETF GDP CPI EPS SEC FED USA FDA ESG',
);
const EXCHANGE_LABEL = /^(?:nyse|nasdaq|amex|arca|lse|lon|tsx|asx|nse|bse|hkg|otc)\w*$/u;

export function isAboutCompany(title: string, instrument: Instrument): boolean {
  return mentionIndex(wordsOf(title), instrument) >= 0;
}

/** The position of the first word that names the instrument; -1 when none does. */
export function mentionIndex(words: readonly Word[], instrument: Instrument): number {
  const { abbreviations, names, ticker } = spellingsOf(instrument);
  // Headlines write gold and oil in lower case, but never a company.
  const isGoods = instrument.type === 'FUND' || instrument.type === 'FUTURE';
  return words.findIndex(
    (word, index) =>
      (word.text === ticker && isMarkedAsTicker(words, index)) ||
      (abbreviations.includes(word.text) && isAbbreviationAt(words, index)) ||
      names.some(
        (name) =>
          name.words.every((part, offset) => isSpelled(words[index + offset], part)) &&
          (isGoods || isNameAt(words, index, name)),
      ),
  );
}

/** Feeds drop apostrophes, so "McDonalds" and "Nvidias" are the names too. */
function isSpelled(word: Word | undefined, part: string): boolean {
  if (!word) return false;
  return word.lower === part || (word.lower === `${part}s` && !isOrdinaryWord(word.lower));
}

/** `$CAT`, `(CAT)`, `NYSE: CAT` and `0700.HK`. */
function isMarkedAsTicker(words: readonly Word[], index: number): boolean {
  const [before, word, after] = [words[index - 1], words[index], words[index + 1]];
  if (!word) return false;
  if (after?.gap === '.' && /^[A-Z]{1,4}$/u.test(after.text) && word.text.length > 1) return true;
  if (word.gap.includes(':') && EXCHANGE_LABEL.test(before?.lower ?? '')) return true;
  if (word.gap.endsWith('$')) return !/^\d/u.test(word.text);
  return /[(^]$/u.test(word.gap) && !JARGON.has(word.text);
}

function isAbbreviationAt(words: readonly Word[], index: number): boolean {
  const [word, after] = [words[index], words[index + 1]];
  if (!word || JARGON.has(word.text) || /^\d/u.test(word.text)) return false;
  if (word.text.length === 1) return index === 0 && after?.lower === 'stock';
  if (!isOrdinaryWord(word.lower) || isFollowedAsCompany(word, after)) return true;
  // Capitals are also emphasis ("buy NOW"), so a word must be doing a noun's job.
  const shouting = words.every(({ text }) => text === text.toUpperCase());
  const listed = after?.gap.startsWith(',') === true || word.gap.startsWith(',');
  const leads = index === 0 || (after?.gap === ' ' && /(?:s|ed)$/u.test(after.lower));
  return !shouting && (listed || leads);
}
