import type { Instrument } from '../market/instrument.ts';
import { initialsOf, namesOf, tickerOf, type Name } from './company-names.ts';
import { isOrdinaryWord } from './english-words.ts';
import { wordSet, wordsOf, type Word } from './headline-words.ts';

/** After a name, these show that it is a company's. */
const COMPANY_NOUNS = wordSet(`
  stock shares earnings results revenue sales profit guidance outlook dividend ceo cfo inc corp
  corporation co ltd plc q1 q2 q3 q4 quarterly investors shareholders etf
`);
/** Words that stand beside a name without forming a compound with it. */
const LINKING_WORDS = wordSet(`
  and or but as at by for from in into of on to with after before amid despite against about over
  than like vs versus why how what when where while if that is are was has had will would can could
  may might should does did just still now not says said buy buys sell sells sue sues beat cut hit
  set fell rose sank won lost upgrades downgrades acquires
`);
const DETERMINERS = wordSet('a an the this its their your my our');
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
  const names = namesOf(instrument);
  const ticker = tickerOf(instrument);
  const abbreviations = [ticker, ...initialsOf(instrument)];
  const headline = { words, capitalsTell: capitalsTell(words) };
  // Headlines write gold and oil in lower case, but never a company.
  const isGoods = instrument.type === 'FUND' || instrument.type === 'FUTURE';
  return words.findIndex(
    (word, index) =>
      (word.text === ticker && isMarkedAsTicker(words, index)) ||
      (abbreviations.includes(word.text) && isAbbreviationAt(words, index)) ||
      names.some(
        (name) =>
          name.words.every((part, offset) => isSpelled(words[index + offset], part)) &&
          (isGoods || isNameAt(headline, index, name)),
      ),
  );
}

/** Feeds drop apostrophes, so "McDonalds" and "Nvidias" are the names too. */
function isSpelled(word: Word | undefined, part: string): boolean {
  if (!word) return false;
  return word.lower === part || (word.lower === `${part}s` && !isOrdinaryWord(word.lower));
}

/** In Title Case or in capitals, a capital letter says nothing about a word. */
function capitalsTell(words: readonly Word[]): boolean {
  return words.some((word) => /^[a-z]{4,}$/u.test(word.text) && !LINKING_WORDS.has(word.text));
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

function isNameAt(
  headline: { words: readonly Word[]; capitalsTell: boolean },
  index: number,
  name: Name,
): boolean {
  const { words } = headline;
  const end = index + name.words.length;
  const [before, first, last, after] = [words[index - 1], words[index], words[end - 1], words[end]];
  if (!first || !last) return false;
  const ordinary = name.words.every(isOrdinaryWord);
  if (!ordinary && !name.partial) return true;
  if (ordinary && [first, last].some(({ text }) => /^[a-z]+$/u.test(text))) return false;

  const startsClause = !before || first.gap.trim() !== '';
  if (name.partial) {
    // Another name runs into it: "Tata Steel" is not Tata Motors, nor "Boris Johnson" J&J.
    const joins = (word: Word | undefined) => !headline.capitalsTell || isCapitalised(word);
    const joinedBefore = !startsClause && joins(before) && !isLinking(before) && !isVerb(before);
    const joinedAfter =
      joins(after) && !endsName(last, after) && isOrdinaryWord(after?.lower ?? '');
    if (joinedBefore || joinedAfter) return false;
    if (!ordinary) return true;
  }
  if (isFollowedAsCompany(last, after)) return startsClause || before?.lower !== 'price';
  if (headline.capitalsTell && !startsClause) return true;
  if (name.words.length > 1) return !DETERMINERS.has(before?.lower ?? '') || isVerb(after);
  // "Price Target" and "Target price" are compounds; "Why Target Fell" is not.
  const freeBefore = startsClause || isLinking(before);
  return freeBefore && (endsName(last, after) || isProductName(after, headline.capitalsTell));
}

function isFollowedAsCompany(word: Word, after: Word | undefined): boolean {
  return word.possessive || (after?.gap === ' ' && COMPANY_NOUNS.has(after.lower));
}

function endsName(last: Word, after: Word | undefined): boolean {
  if (after?.gap !== ' ') return true;
  return isFollowedAsCompany(last, after) || isLinking(after) || isVerb(after);
}

/** As in "Apple iPhone" and "Apple Watch sales". */
function isProductName(word: Word | undefined, capitalsAreTelling: boolean): boolean {
  if (!word) return false;
  return !isOrdinaryWord(word.lower) || (capitalsAreTelling && isCapitalised(word));
}

const isCapitalised = (word: Word | undefined) => /^\p{Lu}/u.test(word?.text ?? '');
const isLinking = (word: Word | undefined) => LINKING_WORDS.has(word?.lower ?? '');
/** By its ending, which is all that a headline shows. */
const isVerb = (word: Word | undefined) => /(?:[^s]s|sses|ed|ing|ly)$/u.test(word?.lower ?? '');
