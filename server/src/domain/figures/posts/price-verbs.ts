import { firstOfEach } from '../../lists/groups.ts';
import { DEMO_GAUGES, isYield, REAL_GAUGES } from '../../market/benchmarks.ts';
import type { Fact } from '../../facts/fact.ts';
import { anyOf } from '../../text/patterns.ts';
import { sentenceBefore, spanOf, type Span } from '../../text/spans.ts';
import { directionWordsIn } from '../direction.ts';
import { plainText } from '../plain-text.ts';
import { NOT_THE_DAY } from './other-times.ts';
import type { PostGrounds } from './post-figures.ts';
import type { Reading } from './reading.ts';

/** A word that says which way a price went, with no figure: "Acme soared". */
export interface PriceVerb extends Span {
  /** The measured change of whatever it is said of. */
  meant: Fact;
  isContrary: boolean;
}

const CLAUSE_START = String.raw`(?<=^|[.!?:,;] |\n|\b(?:the|its|and|but|while|as|today) )`;
const THE_STOCK = new RegExp(`${CLAUSE_START}(?:stock(?! market)|shares|share price)\\b`, 'gu');
const THE_MARKET = new RegExp(
  String.raw`${CLAUSE_START}(?:(?:whole|entire|broad(?:er)?|wider|u\.?s\.?) )?(?:(?:stock )?markets?|stocks|equities|wall street|s&p(?: 500)?|index|benchmark)\b`,
  'gu',
);
const LINKS =
  anyOf(String.raw`shares, stock, price, just, also, all, both, has, have, been, is, are,
  was, were, got, went, moved, traded, trading, clos(?:ed|es), end(?:ed|s), finish(?:ed|es), way, deep,
  the (?:day|session), \w+ly`);
const BETWEEN = new RegExp(
  String.raw`^(?: \(z+\))?(?:'s|, which|,(?= up| down))?(?: ${LINKS}\b)* `,
  'u',
);
/** These compare, or speak of the business. */
const NO_PRICE_WORD = /^(?:gr[eo]w|expan|improv|contract|lag|trail|ahead|better|worse|cut|burn)/u;
/** "Fell short" and "dropped its plan" are no moves, and one with a size is judged as a figure. */
const ENDS_MOVE = new RegExp(
  String.raw`^(?: (?:up|down|higher|lower|back))?(?: *(?:[.,;:!?\n—]|$|\p{Extended_Pictographic})| ${anyOf(
    String.raw`today, on, after, as(?! much), amid, despite, while, and, but, with, again, too, big, hard, like,
    across, \w+ly, overnight, \w+day, this (?:morning|afternoon), in(?: \w+)? trading, into the close,
    to (?:close|end|finish|an?|new|record), (?:to|at|from)(?= \W?\d)`,
  )}\b)`,
  'u',
);
/** "Stocks rise" is a saying, and "Acme's rally" may be any day's, unless the day is named. */
const TELLS_OF_EVENT =
  /(?:ed|ing|en|rose|fell|s[au]nk|slid|lost|leapt|flew|dove|up|down|off|er|green)$/u;
const MOVE_NOUN = /^(?:sell-?off|rout|crash|plunge|drop|slide|rally|surge|jump)$/u;
const UNREAL = /\b(?:no|not|never|would|could|hop\w+|expect\w*|ended|erased)\b|n't/u;
const REACH = 100;
const VOLATILITY = [REAL_GAUGES.volatility, DEMO_GAUGES.volatility];

/** A coin's benchmark is no stock market, and neither is a yield or a volatility index. */
function marketKey({ move: { instrument }, facts }: PostGrounds): string | null {
  if (instrument.type === 'CRYPTO' || isYield(instrument)) return null;
  if (VOLATILITY.includes(instrument.symbol)) return null;
  return facts.some(({ key }) => key === 'gauge.change') ? 'change' : 'benchmarkChange';
}

/** "Today's sell-off in Acme". With no day named, it may be any day's. */
function nounBefore(subject: Span, meant: Fact, plain: string): PriceVerb[] {
  const opening = sentenceBefore(plain, subject.start, REACH);
  const word = directionWordsIn(opening).at(-1);
  if (!word || !meant.value || !/^ in $/u.test(opening.slice(word.end))) return [];
  const [ending = ''] = /^[^.!?\n]*\??/u.exec(plain.slice(subject.end, subject.end + REACH)) ?? [];
  const words = `${opening} ${ending}`;
  if (!/\btoday\b/u.test(words) || NOT_THE_DAY.test(words) || /^'s|\d/u.test(ending)) return [];
  if (!MOVE_NOUN.test(opening.slice(word.start, word.end)) || UNREAL.test(words)) return [];
  const from = subject.start - opening.length;
  const isContrary = word.sign * meant.value < 0;
  return [{ start: from + word.start, end: from + word.end, meant, isContrary }];
}

export function priceVerbs({ masked, mentions }: Reading, grounds: PostGrounds): PriceVerb[] {
  const plain = plainText(masked);
  const nouns = (pattern: RegExp, key: string | null) =>
    [...plain.matchAll(pattern)].map((match) => ({ ...spanOf(match), key }));
  const subjects = [
    ...mentions,
    ...nouns(THE_STOCK, 'change'),
    ...nouns(THE_MARKET, marketKey(grounds)),
  ];
  const verbs = subjects.flatMap((subject): PriceVerb[] => {
    const meant = grounds.facts.find(({ key }) => key === subject.key);
    const between = BETWEEN.exec(plain.slice(subject.end, subject.end + REACH))?.[0];
    if (!meant?.value || !between) return [];
    const start = subject.end + between.length;
    const after = plain.slice(start, start + REACH);
    const [word] = directionWordsIn(after);
    if (word?.start !== 0 || NO_PRICE_WORD.test(after)) return [];
    const [verb, rest] = [after.slice(0, word.end), after.slice(word.end)];
    const opening = sentenceBefore(plain, subject.start, REACH);
    const clause = /^[^.!?,;\n]*\??/u.exec(rest)?.[0].split(/\b(?:on|after|as)\b/u)[0];
    const words = `${opening} ${clause}`;
    const isHeadline = plain[subject.start] === 'z' && !between.startsWith("'s");
    const isEvent = isHeadline || TELLS_OF_EVENT.test(verb) || /\btoday\b/u.test(words);
    if (!isEvent || !ENDS_MOVE.test(rest) || NOT_THE_DAY.test(words)) return [];
    return [{ start, end: start + word.end, meant, isContrary: word.sign * meant.value < 0 }];
  });
  const named = mentions.flatMap((mention) => {
    const meant = grounds.facts.find(({ key }) => key === mention.key);
    return meant ? nounBefore(mention, meant, plain) : [];
  });
  // In "Acme, shares fell", the name and the noun share one verb.
  return firstOfEach([...named, ...verbs], ({ start }) => start);
}
