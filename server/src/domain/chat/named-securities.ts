import { isEverydayWord } from '../news/english-words.ts';
import type { TradeRecord } from '../trades/matching.ts';
import { perRecord } from '../trades/record-index.ts';
import type { Security } from '../trades/trade.ts';

const WORD = /\$?[\p{L}\p{N}]+(?:[.-][\p{L}\p{N}]+)*/gu;
const LEGAL_FORM =
  /[ ,.]+(?:inc|incorporated|corp|corporation|co|company|plc|ltd|limited|ag|sa|se|nv|com|holdings?|group|class)\b.*$/u;
const LEADS_TO_NAME =
  /\b(?:in|on|with|about|of|my|trad(?:e|ed|ing)|own|hold|buy|bought|sell|sold) $/iu;
const NOT_SYMBOLS = /^(?:FOMO|PNL|USD|EUR|GBP|JPY|CAD|CHF|AUD|ETF|PGR|PLR|YTD|AM|PM|UTC|US|UK)$/u;
const MAX_NAMED = 4;

export const securityOf = ({ symbol, isin }: Security): string => symbol ?? isin ?? '';

/** What a trader may call each security of the record: codes in upper case, names in lower. */
const namesIn = perRecord(({ trades, markets }) => {
  const codes = new Map<string, string>();
  const names = new Map<string, string>();
  for (const trade of trades) {
    const security = securityOf(trade);
    if (codes.get(security) === security) continue;
    const bare = security.replace(/[.-][A-Z]+$/u, '');
    if (!codes.has(bare)) codes.set(bare, security);
    codes.set(security, security).set(trade.isin ?? security, security);
    const instrument = markets.get(security)?.instrument;
    for (const full of [trade.name, instrument?.name, ...(instrument?.aliases ?? [])]) {
      const words = full?.toLowerCase().replace(LEGAL_FORM, '').match(WORD) ?? [];
      const [first = ''] = words;
      if (words.length > 0) names.set(words.slice(0, 2).join(' '), security);
      if (first.length > 3 && !isEverydayWord(first)) names.set(first, security);
    }
  }
  return { codes, names };
});

/**
 * The record's securities that a question names, the symbols that it names and the record lacks,
 * and the question without either. An everyday word, such as "all" or "target", needs a capital
 * or a place where a name belongs.
 */
export function namedSecurities(question: string, record: TradeRecord) {
  const { codes, names } = namesIn(record);
  const shouted = question === question.toUpperCase() && question.includes(' ');
  const words = [...question.matchAll(WORD)];
  const [known, unknown] = [new Set<string>(), new Set<string>()];
  let rest = question;
  for (const [place, { 0: written, index }] of words.entries()) {
    const word = written.replace('$', '');
    const [lower, upper] = [word.toLowerCase(), word.toUpperCase()];
    const placed = LEADS_TO_NAME.test(question.slice(0, index));
    const asCode =
      /\p{L}/u.test(word) &&
      (written !== word ||
        (word === upper && !shouted && word !== 'I' && (word !== 'A' || placed)));
    const rare = lower.length > 2 && !isEverydayWord(lower);
    const capital = place > 0 && word !== lower && !shouted;
    const next = words[place + 1];
    const pair = next && names.get(`${lower} ${next[0].toLowerCase()}`);
    const security =
      pair ??
      (asCode || rare ? codes.get(upper) : undefined) ??
      (rare || placed || capital ? names.get(lower) : undefined);
    const absent =
      asCode &&
      (placed || written !== word) &&
      /^[A-Z][A-Z.-]{0,7}$/u.test(upper) &&
      !NOT_SYMBOLS.test(upper);
    if (security) known.add(security);
    else if (absent) unknown.add(upper);
    else continue;
    const end = pair && next ? next.index + next[0].length : index + written.length;
    rest = rest.slice(0, index) + ' '.repeat(end - index) + rest.slice(end);
  }
  return { known: [...known].slice(0, MAX_NAMED), unknown: [...unknown].slice(0, MAX_NAMED), rest };
}
