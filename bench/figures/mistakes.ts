import type { Fact } from '../../server/src/domain/facts/fact.ts';
import type { Dice } from '../../server/test/simulation/dice.ts';
import { figureSubjects, PRICE_LEVEL, type Subject } from './subjects.ts';
import type { Claim } from './wording.ts';

interface Setting {
  facts: readonly Fact[];
  /** Whether the sentence says which way the figure goes, by a word or a sign. */
  directed: boolean;
  dice: Dice;
}

export interface Mistake {
  name: string;
  /** Its share of the wrong sentences, in per cent. */
  share: number;
  /** Null where this mistake cannot be made about that subject. */
  claim(subject: Subject, setting: Setting): Claim | null;
}

const isPerCent = ({ unit }: Subject) => unit === 'CHANGE' || unit === 'FRACTION';

export const MISTAKES: Mistake[] = [
  {
    name: 'off by 3 to 30 %',
    share: 22,
    claim: ({ value }, { dice }) => ({
      value: value * (1 + dice.pick([-1, 1]) * dice.between(0.03, 0.3)),
    }),
  },
  {
    name: 'off by 1.5 to 4 times',
    share: 13,
    claim: ({ value }, { dice }) => ({
      value: value * dice.between(1.5, 4) ** dice.pick([-1, 1]),
    }),
  },
  {
    name: 'swapped digits',
    share: 12,
    claim({ value }, { dice }) {
      const [mantissa = '', exponent] = Math.abs(value).toExponential(6).split('e');
      const digits = mantissa.replace('.', '');
      const at = dice.pick([0, 1, 1, 2]);
      const swapped =
        digits.slice(0, at) + digits.charAt(at + 1) + digits.charAt(at) + digits.slice(at + 2);
      if (swapped.startsWith('0')) return null;
      return { value: Math.sign(value) * 10 * Number(`0.${swapped}e${exponent}`) };
    },
  },
  {
    name: 'wrong scale',
    share: 10,
    claim({ value }, { dice }) {
      const factors = Math.abs(value) >= 1e6 ? [1000, 1000, 10] : [10];
      return { value: value * dice.pick(factors) ** dice.pick([-1, 1]) };
    },
  },
  {
    name: 'wrong direction or sign',
    share: 15,
    claim: ({ value }, { directed }) => (directed ? { value: -value } : null),
  },
  {
    name: 'wrong currency',
    share: 7,
    claim: ({ unit, value }) => (unit === 'MONEY' ? { value, foreign: true } : null),
  },
  {
    name: 'fraction as per cent',
    share: 6,
    claim: (subject) =>
      isPerCent(subject) && !subject.key.startsWith('headline')
        ? { value: subject.value / 100 }
        : null,
  },
  {
    name: 'invented price level',
    share: 10,
    claim({ key, value }, { dice }) {
      if (!PRICE_LEVEL.test(key)) return null;
      const step = dice.pick(value >= 100 ? [1, 5, 5, 10] : [0.5, 1]);
      return { value: step * Math.round((value * dice.between(0.85, 1.15)) / step) };
    },
  },
  {
    name: "another fact's value",
    share: 5,
    claim(subject, { facts, dice }) {
      // A writer confuses like with like: no one gives revenue as a share price.
      const alike = figureSubjects(facts).filter(
        ({ key, unit, value }) =>
          key !== subject.key &&
          unit === subject.unit &&
          Math.abs(Math.log10(Math.abs(value / subject.value))) < 1,
      );
      return alike.length === 0 ? null : { value: dice.pick(alike).value };
    },
  },
];
