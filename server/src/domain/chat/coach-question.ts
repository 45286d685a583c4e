import type { Day } from '../time/day.ts';
import type { DayRange } from '../time/day-range.ts';
import type { TradeRecord } from '../trades/matching.ts';
import { namedPeriod } from './named-period.ts';
import { namedSecurities } from './named-securities.ts';
import { wordsIn } from './question-words.ts';

/** In order: each takes its words out of the question before the next one looks. */
const TOPICS = [
  [
    'MEMORIES',
    /\bremember\w*|\brecall\b|\bmemor(?:y|ies)\b|\bknow about me\b|\b(?:did|have) (?:i|we|you) (?:say|said|tell|told|ask\w*|discuss\w*|talk\w*|warn\w*|mention\w*)/g,
  ],
  ['REVENGE_TRADE', /\brevenge\w*|\btilt\w*|\bafter (?:a |my )?(?:loss(?:es)?|losing)\b/g],
  ['PANIC_SELL', /\bpanic\w*(?: s[eo]l[ld]\w*)?/g],
  ['FOMO_BUY', /\bfomo\b|\bchas(?:e|es|ed|ing)\b|\b(?:fear of )?missing out\b/g],
  ['DISCIPLINED', /\bdisciplin\w*/g],
  [
    'DISPOSITION',
    /\bdisposition(?: effect)?|\b(?:hold|keep|cut|sell)\w* (?:on )?(?:to )?(?:my )?(?:los[ei]\w+|loss\w*|winn\w+)(?: \w+)? too (?:long|early|soon)|\btoo (?:long|early|soon)\b/g,
  ],
  [
    'HABITS',
    /\b(?:(?:worst|costliest|most expensive|bad) )?(?:habits?|mistakes?|weakness\w*|patterns?|bias\w*|leaks?)\b|\bdoing wrong\b|\bimprove\b|\bwork on\b|\bcost\w* me\b|\b(?:keep|am i|do i) los(?:e|ing)(?: money)?(?= *\??$)|\bprofile\b/g,
  ],
  [
    'HOLDING_TIMES',
    /\bhow long\b(?:.*\b(?:hold|keep)\w*(?: (?:my |a |on to )?(?:positions?|stocks?))?)?|\bhold(?:ing)? (?:times?|periods?)\b/g,
  ],
  [
    'TIMES',
    /\b(?:(?:best|worst)(?: (?:and|or) (?:best|worst))? )?(?:hours?|time of (?:the )?day|days? of the week|weekdays?|mornings?|afternoons?|(?:mon|tues|wednes|thurs|fri)days?)\b|\b(?:best|worst|which|what) (?:days?|times?)\b|\bwhen do i\b/g,
  ],
  [
    'SYMBOLS',
    /\b(?:best|worst|which|what)(?: \w+){0,2}? (?:symbols?|stocks?|tickers?)\b(?! (?:do|am) i (?:own|hold))/g,
  ],
  [
    'WIN_RATE',
    /\b(?:win(?:ning)?|hit|success)[ -]?(?:rate|ratio|percentage)\b|\bhow often\b.*\b(?:win|lose|right)\b|\baverage (?:win|loss|gain)\w*/g,
  ],
  ['DEPTH', /\bdrawdown\w*|\bdeepest(?: loss)?\b|\b(?:after|on) (?:the )?(?:news|headlines?)\b/g],
  [
    'BEST',
    /\bbest\b|\b(?:biggest|largest|top)(?: \d+)? (?:win\w*|gains?|profits?)\b|\bmost profitable\b/g,
  ],
  ['WORST', /\bworst\b|\b(?:biggest|largest)(?: \d+)? los\w+|\bwhy(?= did i lose\b)/g],
  [
    'POSITIONS',
    /\bpositions?\b|\bholdings?\b|\bportfolio\b|\b(?:do|am) i (?:still |currently )?(?:own|hold)\w*|\bcash\b|\bequity\b|\bpaper account\b/g,
  ],
  [
    'RECENT',
    /\b(?:last|latest|recent)(?: \w+)? (?:trades?|buys?|sells?|sales?)\b|\brecently\b|\blately\b/g,
  ],
  [
    'RESULTS',
    /\bresults?\b|\bp ?[&n/] ?l\b|\bprofit\w*|\bperform\w*|\bhow (?:am|have|did|do) i (?:been )?(?:do|doing|done)\b|\bhow (?:much|many)\b|\b(?:made|make|making|lost|lose|losing) money\b|\bdid i (?:lose|make)\b|\bsummar\w+|\boverview\b|\b(?:losses|gains)\b/g,
  ],
] as const;

export type CoachTopic = (typeof TOPICS)[number][0];

/** These sit around a topic without asking for anything more. */
const FRAMING =
  wordsIn(`trades trading traded trader record history overall total net far most often
  many really usually typically tend average typical money lose lost losing loss losses win wins winners
  losers won gain cost costs costing costliest expensive buy buys bought buying sell sells sold selling
  happened list between since during ever worst best better worse good bad problem have done doing went
  open right still own hold long time day why earlier before hi hello hey thanks coach single two three
  five 2 3 5 10 profitable threshold probability get need stop should it's don't i'm i've kind ones buyer seller`);

const TELLS =
  /^(?:please )?(?:remember|note|keep in mind)\b(?! (?:what|when|anything)\b)|^(?:i|i'm|i’m|my|from now on|never|always)\b/u;
const FORECAST =
  /\bshould i (?:buy|sell|short|hold|add|keep)\b|\bwill\b.*\b(?:go|rise|fall|drop|be|recover)\b|\b(?:predict|forecast|recommend)\w*|\bgood (?:buy|investment)\b|\bprice of\b/u;

/** What a question to the coach asks for, as far as its words show. */
export interface CoachQuestion {
  text: string;
  topics: CoachTopic[];
  /** By symbol, or else ISIN. */
  securities: string[];
  unknownSymbols: string[];
  period: DayRange | null;
  /** It tells the coach something, and asks nothing. */
  tells: boolean;
  /** It is about the market or the future, of which the record says nothing. */
  wantsForecast: boolean;
  /** No word of it is left over. */
  understood: boolean;
}

export function readQuestion(text: string, record: TradeRecord, today: Day): CoachQuestion {
  const { known, unknown, rest: unnamed } = namedSecurities(text, record);
  const latest = record.trades.at(-1)?.tradeDate ?? today;
  const { period, rest: undated } = namedPeriod(unnamed.toLowerCase(), today, latest);
  const topics: CoachTopic[] = [];
  let rest = undated.replaceAll(/\s+/gu, ' ');
  for (const [topic, words] of TOPICS) {
    if (rest.search(words) >= 0) topics.push(topic);
    rest = rest.replaceAll(words, ' ');
  }
  const lower = text.toLowerCase();
  const ranksSomethingElse = topics.includes('TIMES') || topics.includes('SYMBOLS');
  return {
    text,
    topics: topics.filter((topic) => !ranksSomethingElse || !['BEST', 'WORST'].includes(topic)),
    securities: known,
    unknownSymbols: unknown,
    period,
    tells: !text.includes('?') && TELLS.test(lower),
    wantsForecast: FORECAST.test(lower),
    understood: wordsIn(rest).every((word) => FRAMING.includes(word)),
  };
}
