import { DateTime } from 'luxon';
import type { Fact } from '../../facts/fact.ts';
import { formatChange, formatMoney, formatNumber, formatPercent } from '../../facts/figures.ts';
import { inWords, offersFor, type Offer } from './nearest-fact.ts';
import { postFigures, type PostFigure, type PostGrounds } from './post-figures.ts';
import type { Fault } from './post-support.ts';
import { overlaps, type Span } from './rewriting.ts';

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
const MOST_TRIED = 3;
const REACH = 200;

/** The word for a fall and for a rise, by the form of the word that it replaces. */
const OPPOSITES: [RegExp, string, string][] = [
  [/^(?:up|down|off)$/u, 'down', 'up'],
  [/^(?:high|low)er$/u, 'lower', 'higher'],
  [/^\P{L}+$/u, '📉', '📈'],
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

function offersOf(content: string, figure: PostFigure, { facts }: PostGrounds): Offer[] {
  if (figure.meant) return [measuredOffer(content, figure, figure.meant)];
  return figure.written ? offersFor(figure.written, figure.text, facts).slice(0, MOST_TRIED) : [];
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
    (figure) => !figure.fault || !overlaps(figure, place),
  );
}

function messageOf(text: string, { fault, meant }: PostFigure): string {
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
    const offers = index < MOST_MENDED ? offersOf(content, figure, grounds) : [];
    const mend = offers.find((offer) => clears(content, span, offer, grounds));
    const nearestFact = (mend ?? offers[0])?.fact ?? figure.meant;
    return {
      ...found,
      message: messageOf(text, figure),
      nearestFact,
      replacement: mend?.words ?? null,
    };
  });
}
