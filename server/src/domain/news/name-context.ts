import type { Name } from './company-names.ts';
import { isEverydayWord, isOrdinaryWord } from './english-words.ts';
import { wordSet, type Word } from './headline-words.ts';

/** After a name, these show that it is a company's. */
const COMPANY_NOUNS = wordSet(`
  stock shares earnings results revenue sales profit guidance outlook dividend ceo cfo inc corp
  corporation co ltd plc q1 q2 q3 q4 quarterly investors shareholders etf
`);
/** The narrower proof that an everyday word needs, when it is only a part of the name. */
const COMPANY_ACTS = wordSet(`
  stock shares earnings ceo cfo beats misses raises cuts lifts lowers posts reports withdraws warns
`);
/** Words that stand beside a name without forming a compound with it. */
const LINKING_WORDS = wordSet(`
  and or but as at by for from in into of on to with after before amid despite against about over
  than like vs versus why how what when where while if that is are was has had will would can could
  may might should does did just still now not says said buy buys sell sells sue sues beat cut hit
  set fell rose sank won lost upgrades downgrades acquires
`);
const DETERMINERS = wordSet('a an the this its their your my our');
/** After a short name, these make it another company's: Tata Steel is not Tata Motors. */
const INDUSTRIES = wordSet(`
  steel motors power energy bank finance financial capital insurance hospitality realty chemicals
  industries pharma foods airlines electric electronics communications consultancy resources
`);
/** No dictionary lists these as words, yet a name spelled like one also begins "meta-analysis". */
const PREFIXES = wordSet(`
  meta micro macro mega giga nano multi semi mono poly omni ultra hyper super inter intra trans anti
  para proto neo geo bio eco aero agro astro hydro cyber crypto
`);
const MARKET_TALK = wordSet(`
  stock stocks shares market investors analyst analysts earnings revenue sales billion trillion ceo
`);

/** The words at the index spell the name. Do their neighbours show that they mean the company? */
export function isNameAt(words: readonly Word[], index: number, name: Name): boolean {
  const end = index + name.words.length;
  const [before, first, last, after] = [words[index - 1], words[index], words[end - 1], words[end]];
  if (!first || !last) return false;
  const isOneWord = first === last;
  if (isOneWord && after?.gap === ' ' && namesSister(after, name)) return false;
  if (isOneWord && isUsedAsPrefix(first, after)) return false;
  if (!name.words.every(isOrdinaryWord)) return true;
  if ([first, last].some(({ text }) => /^[a-z]+$/u.test(text))) return false;

  // "Delta cuts forecast" is the airline, but "Home sales fall" is not Home Depot.
  if (name.partial && isOneWord && isEverydayWord(first.lower)) {
    return standsFree(before, first) && isIn(COMPANY_ACTS, after);
  }
  if (isFollowedAsCompany(last, after)) return true;
  const telling = capitalsTell(words);
  if (name.partial) {
    const opens = standsFree(before, first) || (telling && !isCapitalised(before));
    return opens && (endsName(after) || (telling && !isCapitalised(after)));
  }
  if (telling && !startsClause(before, first)) return true;
  if (isIn(DETERMINERS, before)) return !isOneWord && isInflected(after);
  if (!isOneWord) return true;
  // "Price Target" and "Target price" are compounds; "Why Target Fell" is not.
  const closes = endsName(after) || isProductName(after, telling);
  if (standsFree(before, first) && closes) return true;
  // A word that is no verb cannot be what "Hackers Target Banks" makes of it.
  if (isOrdinaryWord(`${first.lower.replace(/e$/u, '')}ing`) && isEverydayWord(first.lower)) {
    return false;
  }
  return (isInflected(before) && closes) || words.some((word) => isIn(MARKET_TALK, word));
}

export function isFollowedAsCompany(word: Word, after: Word | undefined): boolean {
  return word.possessive || (after?.gap === ' ' && isIn(COMPANY_NOUNS, after));
}

/** In Title Case or in capitals, a capital letter says nothing about a word. */
function capitalsTell(words: readonly Word[]): boolean {
  return words.some((word) => /^[a-z]{4,}$/u.test(word.text) && !isIn(LINKING_WORDS, word));
}

/** "Meta-owned" and "Meta-rival" are still about the company. */
function isUsedAsPrefix(word: Word, after: Word | undefined): boolean {
  if (!PREFIXES.has(word.lower)) return false;
  if (!isCapitalised(word)) return true;
  return after?.gap === '-' && !/ed$|^(?:parent|owner|rival|partner|supplier)$/u.test(after.lower);
}

function namesSister(after: Word, name: Name): boolean {
  return isCapitalised(after) && isIn(INDUSTRIES, after) && !name.within.includes(after.lower);
}

function startsClause(before: Word | undefined, word: Word): boolean {
  return !before || word.gap.trim() !== '';
}

function standsFree(before: Word | undefined, word: Word): boolean {
  return startsClause(before, word) || isIn(LINKING_WORDS, before);
}

function endsName(after: Word | undefined): boolean {
  return after?.gap !== ' ' || isIn(LINKING_WORDS, after) || isInflected(after);
}

/** As in "Apple iPhone" and "Apple Watch sales". */
function isProductName(word: Word | undefined, capitalsAreTelling: boolean): boolean {
  if (!word) return false;
  return !isOrdinaryWord(word.lower) || (capitalsAreTelling && isCapitalised(word));
}

const isIn = (list: ReadonlySet<string>, word: Word | undefined) => list.has(word?.lower ?? '');
const isCapitalised = (word: Word | undefined) => /^\p{Lu}/u.test(word?.text ?? '');
/** Most likely a verb, going by its ending, which is all that a headline shows. */
const isInflected = (word: Word | undefined) => /(?:[^s]s|ed|ing|ly)$/u.test(word?.lower ?? '');
