import type { Day } from '../time/day.ts';
import type { DayRange } from '../time/day-range.ts';
import type { TradeRecord } from '../trades/matching.ts';
import { REMEMBERING, topicsIn, type CoachTopic } from './coach-topics.ts';
import { namedPeriod } from './named-period.ts';
import { namedSecurities } from './named-securities.ts';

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
  return {
    text,
    topics,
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
