import { anyOf } from '../text/patterns.ts';
import { termsIn } from './subjects.ts';
import type { WrittenFigure } from './written-figures.ts';

export const MONTH = anyOf(`jan(?:uary)?, feb(?:ruary)?, mar(?:ch)?, apr(?:il)?, may, june?, july?,
  aug(?:ust)?, sep(?:t|tember)?, oct(?:ober)?, nov(?:ember)?, dec(?:ember)?`);
const SPAN = anyOf(`days?, sessions?, weeks?, months?, quarters?, years?, yrs?, hours?, minutes?,
  seconds?, periods?, bars?, decades?, dma, sma, ema`);
const NO_UNIT = String.raw`(?![.,]?\d| ?(?:%|per ?cent|times|x\b|[mb]illion))`;
const NEW_NUMBER = String.raw`(?<![\d$€£¥]|\d[.,])\b`;

/** Numbers that say when, or which, and not how much. Every repeat is bounded, to stay linear. */
const NOT_AMOUNTS = new RegExp(
  [
    String.raw`\b(?:https?://|www\.)\S+`,
    String.raw`\b(?:s&p|nasdaq|russell|ftse|nikkei|dax|cac|stoxx|dow|fortune|asx|csi|nifty)[ -]?(?:30|40|50|100|200|225|250|300|400|500|600|[123]000)\b${NO_UNIT}`,
    String.raw`\b(?:rsi|atr|[se]?ma|macd|bollinger(?: bands?)?) ?\((?:14|20|50|200|\d{1,2}(?:, ?\d{1,2}){1,2})\)`,
    String.raw`\b(?:rsi|atr) 14(?= (?:is|at|of|reads|stands)\b|:)|\b[se]ma (?:20|50|100|200)\b${NO_UNIT}`,
    String.raw`\b${MONTH}\.? \d{1,2}(?:-\d{1,2})?\b${NO_UNIT}`,
    String.raw`\bout of (?:10|100)\b${NO_UNIT}|(?<=\d)/100\b|#\d+|\[\d{1,3}\]|± ?[12] ?(?:σ|sigma|sd\b)`,
    String.raw`(?<=^ {0,8}|[.:;] )\d{1,2}[.)](?= )(?<!: \d\d?\.)|(?<=^|\s)\(\d\)`,
    `${NEW_NUMBER}(?:${[
      String.raw`\d{4}-\d\d-\d\d(?:t[\d:.]{5,12}z?)?`,
      String.raw`\d{1,4}/\d{1,2}/\d{2,4}|\d{1,2}\.\d{1,2}\.\d{4}|\d{1,2}/\d{1,2}\b${NO_UNIT}`,
      String.raw`(?:19|20)\d\d[-/]\d\d\b${NO_UNIT}`,
      String.raw`\d{1,2}(?:(?:-| to | and )\d{1,2})? (?:of )?${MONTH}\b(?! (?:be|have|not|signal)\b)`,
      String.raw`\d{1,2}:\d\d(?::\d\d)?|\d{1,2}(?:\.\d\d)? ?[ap]\.?m\b`,
      String.raw`\d{1,2}(?::|-for-| for |-to-)\d\b${NO_UNIT}`,
      String.raw`(?:\d{1,3}(?:-?,? (?:and|or) |-?, |- ?|/| to )){0,3}\d{1,3}-${SPAN}\b`,
      String.raw`(?:\d{1,2}(?:-| to | or | and ))?\d{1,3}(?:\.5)?[ -](?:(?:trading|calendar|business|straight|consecutive|more)[ -])?${SPAN}\b(?![ -]old)`,
      String.raw`\d{1,2}-[kqf]\b|401\(?k\)?|7-eleven|[12]-sigma|1σ`,
      String.raw`\d{4,6}\.[a-z]{1,2}\b`,
    ].join('|')})`,
  ].join('|'),
  'gmu',
);

/** Overwrites dates, times, periods, names and links, so that no figure is found in them. */
export function withoutNonAmounts(plain: string): string {
  return plain.replace(NOT_AMOUNTS, (found) => '_'.repeat(found.length));
}

/** How far to look for the words that tell what a bare number is. */
const REACH = 60;
/** Up to here, a bare number that counts things is the writer's own tally, as in "3 reasons". */
const LARGEST_TALLY = 12;

const RSI_THRESHOLDS = [20, 30, 50, 70, 80];
const BEFORE_THRESHOLD = new RegExp(
  String.raw`(?:\b${anyOf(`above, below, under, over, beyond, past, towards?, the, between, and, than,
    approach\\w*, nearing, cross\\w*, exceed\\w*, reach, (?:short|shy|side) of, (?:far|away|way) from,
    (?:threshold|line|mark|midpoint|overbought|oversold|neutral)(?: level| zone)?(?: of| at)?`)} \(?|[<>] ?|\b[357]0[-/])$`,
  'u',
);
const AFTER_THRESHOLD =
  /^(?:[-/][357]0\b|[ -]\(?(?:threshold|line|mark|level|midline|midpoint|overbought|oversold|would)\b)/u;
/** As in "20 % over 20 days and 30 % over 60". */
const ELIDED_PERIOD =
  /\d[ -](?:trading )?(?:day|session|week|month)s?\b.*(?:%|cent) (?:over|in|across) $/u;
const DESK_TALLY =
  /^ (?:of (?:the )?\d+ )?(?:[a-z]+ )?(?:posts?|headlines?|articles?|reports?|stories|reasons?)\b/u;
const COUNTS_MONEY_OR_TRADES = /^ (?:\S+ ){0,3}(?:trades?|sells?|buys?|shares)\b/u;
const ORDINAL_NOUN =
  /\b(?:no\.|number|step|phase|tier|top|rank|item|point|section|version|round|stage|option|rule) $/u;
const OPENING_WORD = new RegExp(
  `^${anyOf(`a, an, the, at, of, to, is, on, in, by, with, from, and, but, only, just, some, about,
    around, nearly, near, roughly, almost, over, under, above, below, up, down, all, your, buy, sell`)}$`,
  'iu',
);

/** False for a whole number without a unit that is a year, a name, a tally or a threshold. */
export function isClaim(figure: WrittenFigure, text: string, plain: string): boolean {
  const { start, end, amount, unit } = figure;
  const written = text.slice(start, end);
  const before = plain.slice(Math.max(0, start - REACH), start);
  const after = plain.slice(end, end + REACH);
  if (written === '3M') return /^ (?:shares|units|users)\b/u.test(after);
  if (unit !== 'NONE' || !/^\d+$/u.test(written)) return true;
  if (/^(?:19[5-9]|20[0-4])\d$/u.test(written)) return /\bat $/u.test(before);
  if (RSI_THRESHOLDS.includes(amount) && isThreshold(figure, plain, before, after)) return false;
  if (ELIDED_PERIOD.test(before) && /^(?:[.,;)]| and |$)/u.test(after)) return false;
  if (DESK_TALLY.test(after) || ORDINAL_NOUN.test(before)) return false;
  if (/^[ -]days?[ -]old/u.test(after) || COUNTS_MONEY_OR_TRADES.test(after)) return true;
  const word = /\b([A-Za-z]+) $/u.exec(text.slice(Math.max(0, start - REACH), start))?.[1] ?? '';
  const isName = /[A-Z]/u.test(word) && /[a-z]/u.test(word) && !OPENING_WORD.test(word);
  if (isName && termsIn(word.toLowerCase()).length === 0) return false;
  const countsThings = /^(?: (?:[a-z]+ )?[a-z]{2,}s\b| of | out of |-[a-z])/u.test(after);
  const isReading = /\b(?:at|is|was|(?<!\d (?:out )?)of) $/u.test(before);
  return amount > LARGEST_TALLY || !countsThings || isReading;
}

function isThreshold({ start, end }: WrittenFigure, plain: string, before: string, after: string) {
  const around = plain.slice(Math.max(0, start - 3 * REACH), end + REACH);
  return (
    /\b(?:rsi|relative strength|overbought|oversold)/u.test(around) &&
    (BEFORE_THRESHOLD.test(before) || AFTER_THRESHOLD.test(after))
  );
}
