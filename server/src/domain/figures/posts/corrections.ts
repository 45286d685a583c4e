import { DateTime } from 'luxon';
import type { Fact } from '../../facts/fact.ts';
import { formatChange, formatMoney, formatNumber, formatPercent } from '../../text/formats.ts';
import { overlaps, type Span } from '../../text/spans.ts';
import { plainText } from '../plain-text.ts';
import { hedgeOf } from '../tolerance.ts';
import { inWords, offerFor, type Offer } from './nearest-fact.ts';
import { NOT_THE_DAY } from './other-times.ts';
import { postFigures, type PostFigure, type PostGrounds } from './post-figures.ts';
import type { Fault } from './post-support.ts';
import { readPost } from './reading.ts';

/** An unsupported figure, with its direction where that is at fault, and what would mend it. */
export interface Correction extends Span {
  text: string;
  fault: Fault;
  message: string;
  nearestFact: Fact | null;
  replacement: string | null;
}

/** Each offer is tried by checking the words around it again, so the work is bounded. */
const MOST_MENDED = 6;
const REACH = 200;

/** The word for a fall and for a rise, by the form of the word that it replaces. */
const OPPOSITES: [RegExp, string, string][] = [
  [/^(?:up|down|off)$/u, 'down', 'up'],
  [/^(?:high|low)er$/u, 'lower', 'higher'],
  [/^\P{L}+$/u, '📉', '📈'],
  [/^in (?:the (?:green|red)|\w+ territory)$/u, 'in the red', 'in the green'],
  [/^(?:made|earned|pocketed|banked)$/u, 'lost', 'gained'],
  [/^richer|^poorer/u, 'poorer', 'richer'],
  [/^(?:risen|fallen)$/u, 'fallen', 'risen'],
  [/ing$/u, 'falling', 'rising'],
  [/(?:ed|^rose|^fell|^sank|^slid|^lost|^grew|^leapt|half)$/u, 'fell', 'rose'],
  [/[^s]s$/u, 'falls', 'rises'],
  [/./u, 'drop', 'gain'],
];

function turned(word: string, change: number): string {
  const [, fall = '', rise = ''] = OPPOSITES.find(([form]) => form.test(word.toLowerCase())) ?? [];
  const right = change < 0 ? fall : rise;
  if (word === word.toUpperCase()) return right.toUpperCase();
  return /^\p{Lu}/u.test(word) ? right.charAt(0).toUpperCase() + right.slice(1) : right;
}

/** "Change on 2025-01-27: -16.97%" */
export function factInWords({ label, unit, value, currency }: Fact): string {
  const forms: Partial<Record<Fact['unit'], (known: number) => string>> = {
    CHANGE: formatChange,
    FRACTION: formatPercent,
    MONEY: (amount) => formatMoney(amount, currency ?? ''),
  };
  return `${label}: ${(forms[unit] ?? formatNumber)(value ?? 0)}`;
}

/** The words at fault: the figure, with a direction that is wrong and all between the two. */
function spanOf({ start, end, directionWord }: PostFigure): Span {
  return {
    start: Math.min(start, directionWord?.start ?? start),
    end: Math.max(end, directionWord?.end ?? end),
  };
}

function measuredOffer(content: string, figure: PostFigure, fact: Fact): Offer {
  const { written, directionWord: word, text, start, end } = figure;
  const size = written ? inWords(fact, text, written) : '';
  const verb = turned(word ? content.slice(word.start, word.end) : text, fact.value ?? 0);
  // "Doubled" is the direction and the size in one word.
  if (/(?:bl|pl|halv)(?:ed|ing|es)$|in half$/iu.test(text))
    return { fact, words: `${verb} ${size}` };
  if (!written) return { fact, words: verb };
  if (!word) return { fact, words: size };
  const words =
    word.start < start
      ? verb + content.slice(word.end, start) + size
      : size + content.slice(end, word.start) + verb;
  return { fact, words };
}

/** With these, the sentence says more than what the price did that day. */
const SAYS_MORE =
  /\b(?:will|would|could|should|may(?! \d)|might|not|never|record|highs?|lows?|next|expect\w*|says?|said|in (?!(?:a|one) (?:single )?(?:day|session)|the (?:red|green)))\b|n't|["“]/u;
const SUBJECT_NOUN = /\b(?:stocks?|shares|market|wall street|s&p)\b/u;

/** Whether the fact in its place would leave a true sentence: one about this day and this subject. */
function isPlainAttempt(content: string, figure: PostFigure, grounds: PostGrounds): boolean {
  const { start, end, meant } = figure;
  const sentences = content.slice(Math.max(0, start - REACH), start).split(/[.!?]\s|\n/u);
  const opening = plainText(sentences.at(-1) ?? '');
  const [ending = ''] = /^(?:[^.!?,;\n]|\.\d)*\??/u.exec(content.slice(end, end + REACH)) ?? [];
  const words = `${opening} ${plainText(ending).split(/\b(?:on|after|as)\b/u)[0]}`;
  const isBound = !['EXACT', 'ABOUT'].includes(hedgeOf(opening, ending).hedge);
  const isRange = /\d%?(?:-| to )$/u.test(opening) && figure.text.endsWith('%');
  if (isBound || isRange || /^(?:-| to )[\d.]+%/u.test(ending)) return false;
  if (NOT_THE_DAY.test(words) || SAYS_MORE.test(words)) return false;
  const { mentions, masked } = readPost(`${sentences.slice(-2).join('. ')} ${ending}`, grounds);
  if (!meant)
    return mentions.every(({ key }) => key === 'change') && !/\p{Lu}\w*[^Z]['’]s\b/u.test(masked);
  return mentions.some(({ key }) => key !== null) || SUBJECT_NOUN.test(plainText(masked));
}

function clears(
  content: string,
  { start, end }: Span,
  { words }: Offer,
  grounds: PostGrounds,
): boolean {
  const before = content.slice(Math.max(0, start - REACH), start);
  const place = { start: before.length, end: before.length + words.length };
  return postFigures(before + words + content.slice(end, end + REACH), grounds).every(
    (figure) => !figure.fault || (figure.fault !== 'DATE' && !overlaps(figure, place)),
  );
}

function messageOf(text: string, { fault, meant }: PostFigure): string {
  if (fault === 'UNFINISHED') return `“${text}” tells of a close, and the session is still open.`;
  if (!meant) return `No fact supports “${text}” as it is used here.`;
  const wrong = fault === 'DIRECTION' ? 'has the wrong direction' : 'is not what was measured';
  return `“${text}” ${wrong}. ${factInWords(meant)}.`;
}

export function correctionsOf(
  content: string,
  figures: readonly PostFigure[],
  grounds: PostGrounds,
): Correction[] {
  const faulty = figures.flatMap((figure) =>
    figure.fault ? { ...figure, fault: figure.fault } : [],
  );
  return faulty.map((figure, index) => {
    const span = spanOf(figure);
    const text = content.slice(span.start, span.end);
    const found = { ...span, text, fault: figure.fault };
    if (figure.fault === 'DATE') {
      const day = DateTime.fromISO(grounds.move.statistics.date, { locale: 'en-US' });
      const replacement = day.toFormat(/day$/iu.test(text) ? 'cccc' : 'LLL d, yyyy');
      return {
        ...found,
        message: `The move was on ${replacement}, not “${text}”.`,
        nearestFact: null,
        replacement,
      };
    }
    const offer = figure.meant
      ? measuredOffer(content, figure, figure.meant)
      : index < MOST_MENDED
        ? offerFor(figure, grounds.facts)
        : null;
    const isTried = offer && index < MOST_MENDED && isPlainAttempt(content, figure, grounds);
    const mend = isTried && clears(content, span, offer, grounds) ? offer : null;
    const nearestFact = offer?.fact ?? null;
    return {
      ...found,
      message: messageOf(text, figure),
      nearestFact,
      replacement: mend?.words ?? null,
    };
  });
}
