import type { Dice } from '../../server/test/simulation/dice.ts';
import type { Mistake } from './mistakes.ts';
import type { StockDay } from './stock-days.ts';
import { subjectOf, type Subject } from './subjects.ts';
import { wordingOf, type Claim, type Wording } from './wording.ts';

interface WrittenFigure {
  start: number;
  end: number;
  subject: Subject;
  planted: boolean;
}

export interface Sentence {
  text: string;
  figures: WrittenFigure[];
}

/**
 * A slot is `{name}` or `{name:words}`. In the words, `#`, `~` or `=` stands for the figure (plain,
 * hedged or a range), and `(rose/fell)` for a direction, in whose absence the figure has a sign.
 */
const SLOT = /\{(\w+)(?::([^}]+))?\}/g;
const DIRECTION = /\(([^/)]+)\/([^)]+)\)/;
const LONG_DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });
const BRITISH_DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** Null when the day lacks a fact that the form needs, or the mistake came out true. */
export function sentenceOf(
  form: string,
  { symbol, day, facts }: StockDay,
  mistake: Mistake | null,
  dice: Dice,
): Sentence | null {
  const date = new Date(day);
  const filled = form
    .replaceAll('@sym', symbol)
    .replaceAll('@year', day.slice(0, 4))
    .replaceAll('@day', dice.pick([day, LONG_DAY.format(date), BRITISH_DAY.format(date)]));
  const slots = [...filled.matchAll(SLOT)];
  const spoiled = dice.pick(slots);
  const figures: WrittenFigure[] = [];
  let text = '';
  let position = 0;
  for (const slot of slots) {
    const [whole, name = '', words = '#'] = slot;
    const subject = subjectOf(name, facts, dice);
    if (!subject) return null;
    const hasWord = DIRECTION.test(words);
    const signed = !hasWord && (subject.unit === 'CHANGE' || name.startsWith('macd'));
    const planted = mistake !== null && slot === spoiled;
    const directed = hasWord || signed || subject.value < 0;
    const claim = planted ? mistake.claim(subject, { facts, directed, dice }) : subject;
    if (!claim?.value) return null;

    const [lead = '', mark = '#', tail = ''] = words
      .replace(DIRECTION, claim.value > 0 ? '$1' : '$2')
      .split(/([#~=])/);
    const sign = claim.value > 0 ? (signed ? '+' : '') : dice.pick(['-', '-', '−']);
    const wording = wordingOf(mark, hasWord ? '' : sign, subject, claim, dice);
    if (planted && isTrue(claim, wording, subject)) return null;
    text += filled.slice(position, slot.index) + (subject.headline?.before ?? '');
    text += lead + wording.hedge;
    figures.push({
      start: text.length,
      end: text.length + wording.figure.length,
      subject,
      planted,
    });
    text += wording.figure + tail + (subject.headline?.after ?? '');
    position = slot.index + whole.length;
  }
  return { text: text + filled.slice(position), figures };
}

function isTrue(claim: Claim, { low, high }: Wording, { meanings }: Subject): boolean {
  if (claim.foreign) return false;
  const sizes = meanings.map((value) => value * Math.sign(claim.value));
  return sizes.some((size) => size >= low && size <= high);
}
