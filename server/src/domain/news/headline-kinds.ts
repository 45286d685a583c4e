import type { Instrument } from '../market/instrument.ts';
import { mentionIndex } from './company-mention.ts';
import {
  ACTS_ON_NEXT,
  DENIES_NEXT,
  GIVES_REASON,
  MAJOR_EVENT,
  MINOR_EVENT,
  OPENS_CLAUSE,
  OPINION,
  PREVIEW,
  PRICE_MOVE,
  ROUTINE_NOTICE,
  THESIS,
} from './headline-patterns.ts';
import { plainText, wordsOf } from './headline-words.ts';

export type HeadlineKind =
  'MAJOR_EVENT' | 'MINOR_EVENT' | 'MENTION' | 'COMMENTARY' | 'PRICE_REPORT' | 'UNRELATED';

/** A full stop after a short word is an abbreviation's: "Inc.", "Corp.", "U.S.". */
const SENTENCE_END = /(?<=(?:[a-z%]{3}(?<!inc|corp|ltd) ?\.|[;?!]))\s|:\s(?=[^.:;]*\?$)/gu;
/** "Zorvex supplier cuts forecast" is the supplier's news. */
const BYSTANDER = /^\S+(?: \S+)?[ -](?:supplier|rival|partner|peer|competitor|customer|backed)\b/u;
/** Further from the name than this, an event is more often somebody else's, or background. */
const MOST_WORDS_TO_EVENT = 4;

/** What the headline says of this instrument. */
export function kindOf(title: string, instrument: Instrument): HeadlineKind {
  const words = wordsOf(title);
  const mention = words[mentionIndex(words, instrument)];
  if (!mention) return 'UNRELATED';
  const text = plainText(title).toLowerCase();
  if (ROUTINE_NOTICE.test(text) || (mention.start === 0 && THESIS.test(text))) return 'COMMENTARY';

  // In "Zorvex beats estimates. Time to buy?" the sentence that names the company still reports.
  const before = text.slice(0, mention.start).split(SENTENCE_END).at(-1) ?? '';
  const [onwards = ''] = text.slice(mention.start).split(SENTENCE_END);
  const sentence = before + onwards;
  if (sentence.includes('?') || PREVIEW.test(sentence) || OPINION.test(sentence)) {
    return 'COMMENTARY';
  }
  if (isOwnMajorEvent(before, onwards, instrument)) return 'MAJOR_EVENT';
  if (text.includes('?')) return 'COMMENTARY';
  if ([MAJOR_EVENT, MINOR_EVENT].some((event) => reports(sentence, event))) return 'MINOR_EVENT';
  if (!PRICE_MOVE.test(sentence)) return 'MENTION';
  // "Shares sink after a fire" reports the fire, whether or not a list of events foresaw it.
  return GIVES_REASON.test(onwards) ? 'MINOR_EVENT' : 'PRICE_REPORT';
}

/** As in "Zorvex shares sink after a recall", where the reporter links the event to the price. */
export function mentionsPriceMove(title: string): boolean {
  return PRICE_MOVE.test(plainText(title).toLowerCase());
}

function reports(sentence: string, event: RegExp): boolean {
  const start = sentence.search(event);
  return start >= 0 && !DENIES_NEXT.test(sentence.slice(0, start));
}

function isOwnMajorEvent(before: string, onwards: string, { name, symbol }: Instrument): boolean {
  if (BYSTANDER.test(onwards)) return false;
  if (ACTS_ON_NEXT.test(before)) return true;
  const start = onwards.search(MAJOR_EVENT);
  if (start < 0 || !OPENS_CLAUSE.test(before)) return false;
  const own = new Set(wordsOf(`${name} ${symbol}`).map((word) => word.lower));
  const between = wordsOf(onwards.slice(0, start)).filter((word) => !own.has(word.lower));
  return between.length <= MOST_WORDS_TO_EVENT;
}
