import type { Fact } from '../facts/fact.ts';

export interface CheckedFigure<Known extends Fact = Fact> {
  /** UTF-16 offsets into the text. */
  start: number;
  end: number;
  /** The figure as written, such as `$33K`. */
  text: string;
  /** Null when no fact supports the figure. */
  fact: Known | null;
}

const FIGURE = /\$(\d[\d,]{0,20}(?:\.\d+)?)([KMB])?|(?<![\d.])(\d{1,9}(?:\.\d{1,9})?) ?%/gu;
const SCALES: Record<string, number> = { K: 1e3, M: 1e6, B: 1e9 };

/** Every figure that the text claims, in order, each with the fact that supports it. */
export function checkFigures<Known extends Fact>(
  text: string,
  facts: readonly Known[],
): CheckedFigure<Known>[] {
  return [...text.matchAll(FIGURE)].map(
    ({ 0: written, 1: money, 2: suffix, 3: percent, index }) => {
      const digits = (money ?? percent ?? '').replaceAll(',', '');
      const scale = money ? (SCALES[suffix ?? ''] ?? 1) : 0.01;
      const tolerance = (scale * 10 ** -(digits.split('.')[1]?.length ?? 0)) / 2;
      const fact = facts.find(
        ({ value, unit }) =>
          value !== null &&
          (money ? unit === 'MONEY' : unit === 'CHANGE' || unit === 'FRACTION') &&
          Math.abs(Math.abs(value) - Number(digits) * scale) <= tolerance,
      );
      return { start: index, end: index + written.length, text: written, fact: fact ?? null };
    },
  );
}
