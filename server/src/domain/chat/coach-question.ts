import type { Day } from '../time/day.ts';
import type { DayRange } from '../time/day-range.ts';
import type { TradeRecord } from '../trades/matching.ts';
import { namedPeriod } from './named-period.ts';
import { namedSecurities } from './named-securities.ts';
import { wordsIn } from './question-words.ts';

const REMEMBERING =
  /\bremember\w*|\brecall\b|\bmemor(?:y|ies)\b|\bknow about me\b|\b(?:did|have) (?:i|we|you) (?:say|said|tell|told|ask\w*|discuss\w*|talk\w*|warn\w*|mention\w*)/g;

/** In order: each takes its words out of the question before the next one looks. */
const TOPICS = [
  ['MEMORIES', REMEMBERING],
  ['REVENGE_TRADE', /\brevenge\w*|\btilt\w*|\bafter (?:a |my )?(?:loss(?:es)?|losing)\b/g],
  ['PANIC_SELL', /\bpanic\w*(?: s[eo]l[ld]\w*)?/g],
  ['FOMO_BUY', /\bfomo\b|\bchas(?:e|es|ed|ing)\b|\b(?:fear of )?missing out\b/g],
  ['DISCIPLINED', /\bdisciplin\w*/g],
  [
    'DISPOSITION',
    /\bdisposition(?: effect)?|\b(?:hold|keep|cut|sell)\w* (?:on )?(?:to )?(?:my )?(?:los[ei]\w+|loss\w*|winn\w+)(?: \w+)? too (?:long|early|soon)|\btoo (?:long|early|soon)\b|\bcut (?:my )?los[se]\w+(?: (?:fast|quickly|soon|early) enough)?/g,
  ],
  [
    'HABITS',
    /\b(?:(?:worst|costliest|most expensive|bad) )?(?:habits?|mistakes?|weakness\w*|patterns?|bias\w*|leaks?)\b|\b(?:biggest|main) problem\b|\bdo differently\b|\bshould i change\b|\b(?:any|some) (?:advice|tips)\b|\bdoing wrong\b|\bimprove\b|\bwork on\b|\bcost\w* me\b|\b(?:keep|am i|do i) los(?:e|ing)(?: money)?(?= *(?:[.?!]|$))|\bprofile\b/g,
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
    /\bresults?\b|\bp ?[&n/] ?l\b|\bprofit\w*|\bperform\w*|\bhow (?:am|have|did|do) i (?:been )?(?:do|doing|done)\b|\bhow (?:much|many)\b|\b(?:made|make|making|lost|lose|losing) money\b|\bdid i (?:lose|make)\b|\bsummar\w+|\boverview\b|\bam i (?:a |any )?good\b|\b(?:losses|gains)\b/g,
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
  five 2 3 5 10 profitable threshold probability get need stop should it's don't i'm i've kind ones buyer seller
  want know d`);

const TELLS =
  /^(?:please )?(?:remember|note|keep in mind)\b(?! (?:what|when|anything)\b)|^(?:i|i'm|i’m|my|from now on|never|always)\b/u;
const ASKS =
  /\?|^(?:what|why|how|when|where|which|who|am i|do i|did i|should i|show|list|tell me)\b|^i(?: want|['’]d like| would like| need) to (?:know|see)\b/u;
const FORGET =
  /^(?:please |(?:can|could) you )*(?:forget\b(?! it\b)|(?:delete|erase|clear|remove)\b.*\b(?:memor|said|told))/u;
const FORECAST =
  /\bshould i (?:buy|sell|short|hold|add|keep)\b|\bwill\b.*\b(?:go|rise|fall|drop|be|recover)\b|\b(?:predict|forecast|recommend)\w*|\bgood (?:buy|investment)\b|\bprice of\b/u;
const EXCLUDES = /\b(?:excluding|except|apart from|other than|leaving out|not counting)\b/u;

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
  /** It asks for a memory to be deleted, which no reply can do. */
  wantsForgetting: boolean;
  /** It is about the market or the future, of which the record says nothing. */
  wantsForecast: boolean;
  /** It leaves something out, so that what it names is the opposite of what it asks for. */
  excludes: boolean;
  /** No word of it is left over. */
  understood: boolean;
}

function topicsIn(lower: string) {
  const topics: CoachTopic[] = [];
  let rest = lower.replaceAll(/\s+/gu, ' ');
  for (const [topic, words] of TOPICS) {
    if (rest.search(words) >= 0) topics.push(topic);
    rest = rest.replaceAll(words, ' ');
  }
  return { topics, understood: wordsIn(rest).every((word) => FRAMING.includes(word)) };
}

/** Whether a message told the coach something, unlike a question, a request or a greeting. */
export function isStatement(text: string): boolean {
  const lower = text.toLowerCase();
  if (ASKS.test(lower) || FORGET.test(lower)) return false;
  const { topics, understood } = topicsIn(lower);
  return !understood || (TELLS.test(lower) && !(topics.length > 0 && lower.startsWith('my ')));
}

/** What to search memory for: "Did I tell you about it?" is not about telling. */
export function soughtBy({ text }: CoachQuestion): string {
  return text.replaceAll(new RegExp(REMEMBERING, 'gi'), ' ');
}

export function readQuestion(text: string, record: TradeRecord, today: Day): CoachQuestion {
  const { known, unknown, rest: unnamed } = namedSecurities(text, record);
  const latest = record.trades.at(-1)?.tradeDate ?? today;
  const { period, rest: undated } = namedPeriod(unnamed.toLowerCase(), today, latest);
  const { topics, understood } = topicsIn(undated);
  const lower = text.toLowerCase();
  const ranksSomethingElse = topics.includes('TIMES') || topics.includes('SYMBOLS');
  return {
    text,
    topics: topics.filter((topic) => !ranksSomethingElse || !['BEST', 'WORST'].includes(topic)),
    securities: known,
    unknownSymbols: unknown,
    period,
    tells: !ASKS.test(lower) && TELLS.test(lower),
    wantsForgetting: FORGET.test(lower),
    wantsForecast: FORECAST.test(lower),
    excludes: EXCLUDES.test(lower),
    understood,
  };
}
