import type { Instrument, InstrumentType } from '../market/instrument.ts';
import { remembered } from '../work/remembered.ts';
import { isOrdinaryWord, isPlace } from './english-words.ts';
import { wordSet, wordsOf } from './headline-words.ts';

export interface Name {
  /** Lower case. */
  words: string[];
  /** Only a part of the name, which a sister company or a person can share. */
  partial: boolean;
  /** The words of the whole name. */
  within: readonly string[];
}

const LEGAL_FORMS = wordSet(`
  inc incorporated corp corporation co company companies ltd limited plc llc lp sa se ag nv ab asa
  oyj spa kgaa bhd tbk aktiengesellschaft holding holdings group com and the adr ads publ new
`);
const SHARE_CLASS = /\s(?:class [a-c]\b|common stock|ordinary shares|american depositary|\().*$/iu;

/** What a listing's name adds to the thing that it tracks, which is what headlines name. */
const PACKAGING: Record<InstrumentType, RegExp | null> = {
  EQUITY: null,
  FUND: /\b(?:state street|spdr|ishares|vanguard|invesco|schwab|fidelity|proshares|direxion|vaneck|wisdomtree|xtrackers|amundi|jpmorgan|global x|select sector|core|ucits|etf|trust|fund|index|shares|series \d+)\b/giu,
  INDEX: /\b(?:cboe|index|composite|performance)\b/giu,
  CRYPTO: /\s[A-Z]{3}$/gu,
  CURRENCY: null,
  FUTURE: /\b(?:futures?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[ -]\d+)\b.*$/giu,
};

const CONNECTORS = wordSet('of and the for de');
/** Two initials are too often something else. */
const FEWEST_INITIALS = 3;

interface Spellings {
  names: Name[];
  ticker: string;
  /** The ticker and the name's initials. */
  abbreviations: string[];
}

/** The ways in which a headline may name the instrument, from its symbol, legal name and aliases. */
export const spellingsOf = remembered((instrument: Instrument): Spellings => {
  const ticker = tickerOf(instrument);
  const abbreviations = [ticker, ...initialsOf(instrument)];
  return { names: namesOf(instrument), ticker, abbreviations };
});

/**
 * What to search a news service for, the whole name first: "walt disney" and "disney", but not
 * "general" for General Motors. The ticker stands in where no name is known.
 */
export function searchNamesOf(instrument: Instrument): [string, ...string[]] {
  const { names, ticker } = spellingsOf(instrument);
  const [first = ticker, ...others] = names
    .filter(({ words, partial }) => !partial || !words.every(isOrdinaryWord))
    .filter(({ words, within }) => within.length < 2 || words[0] !== within.join(''))
    .map(({ words }) => words.join(' '))
    .map((name) => (instrument.name.includes('&') ? name.replaceAll(' and ', ' & ') : name));
  return [first, ...new Set(others)];
}

function namesOf(instrument: Instrument): Name[] {
  const { aliases, name, symbol, type } = instrument;
  const core = name === symbol ? [] : coreWords(instrument);
  const whole = [core, ...aliases.map(lowerWords)].filter((words) => words.length > 0);
  const ticker = tickerOf(instrument).toLowerCase();
  return [
    ...whole.map((words) => ({ words, partial: false })),
    ...(core.length > 1 ? [{ words: [core.join('')], partial: false }] : []),
    ...(type === 'EQUITY' || type === 'INDEX' ? shortForms(core, ticker) : []),
  ].map((form) => ({ ...form, within: core }));
}

/** In capitals: SBI for State Bank of India, and TSMC, which counts its legal form. */
function initialsOf(instrument: Instrument): string[] {
  if (instrument.type !== 'EQUITY') return [];
  const all = lowerWords(instrument.name).filter((word) => !CONNECTORS.has(word));
  const core = coreWords(instrument).filter((word) => !CONNECTORS.has(word));
  return [core.length, core.length + 1]
    .map((length) => all.slice(0, length).map((word) => word.charAt(0).toUpperCase()))
    .filter((letters) => letters.length >= FEWEST_INITIALS)
    .map((letters) => letters.join(''));
}

/** The symbol less its exchange, share class, quote currency and caret. */
function tickerOf({ symbol }: Instrument): string {
  return symbol.replace(/^\^/u, '').replace(/[.=-].*$/u, '');
}

function coreWords({ name, type }: Instrument): string[] {
  const packaging = PACKAGING[type];
  const bare = (packaging ? name.replaceAll(packaging, ' ') : name)
    .replace(SHARE_CLASS, '')
    .replaceAll(/\b(\p{L})[./](?=\p{L}\b)/gu, '$1')
    .replace(/^the\s|\sAS$/iu, '');
  const words = lowerWords(bare);
  return words.slice(0, Math.max(1, words.findLastIndex((word) => !LEGAL_FORMS.has(word)) + 1));
}

function shortForms(core: readonly string[], ticker: string): Omit<Name, 'within'>[] {
  if (core.length < 2) return [];
  // "State Bank" and "Bank of" begin the names of many others.
  const openings = core.includes('of')
    ? []
    : core
        .map((_, index) => core.slice(0, index))
        .filter((words) => words.length > 1 && !CONNECTORS.has(words.at(-1) ?? ''))
        .map((words) => ({ words, partial: words.every(isOrdinaryWord) }));
  const single = core
    .filter((word) => /^\p{L}{3,}$/u.test(word))
    .filter((word) => (word === core[0] ? !isPlace(word) && !core.includes('of') : isCoined(word)))
    .map((word) => ({ words: [word], partial: word !== ticker }));
  return [...openings, ...single];
}

/** Trade words that the dictionary lacks, and that name an industry instead of a company. */
const TRADE_WORDS =
  /^(?:bio|pharma|tech|micro|semicon|therapeut|health|robot|logist|aero|tele|banc|financ|auto|info|ener|consult|e?comm)/u;

function isCoined(word: string): boolean {
  return !isOrdinaryWord(word) && !TRADE_WORDS.test(word);
}

function lowerWords(text: string): string[] {
  return wordsOf(text).map((word) => word.lower);
}
