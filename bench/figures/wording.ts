import type { Dice } from '../../server/test/simulation/dice.ts';
import { digitsOf, notationFor, type Notation } from './notation.ts';
import type { Subject } from './subjects.ts';

/** What a sentence says of its subject, rightly or not. */
export interface Claim {
  value: number;
  foreign?: boolean;
}

export interface Wording {
  hedge: string;
  figure: string;
  /** The least and greatest sizes of which a lenient reader would call the words true. */
  low: number;
  high: number;
}

/** A hedged figure is not called wrong until it is further than this from the truth. */
const HEDGE_SLACK = 0.05;
/** A figure is not rounded so far that fewer steps than this are left of it. */
const MIN_STEPS = 3;
const ABOUT = ['about ', 'roughly ', 'around ', 'approximately ', '~', 'close to '];
const UNDER = ['nearly ', 'almost ', 'just under '];
const OVER = ['just over ', 'a little over '];
const OPEN_ENDED = ['more than ', 'over '];

/** The mark is `#` for a plain figure, `~` for a hedged one and `=` for a range around it. */
export function wordingOf(
  mark: string,
  sign: string,
  { unit, key }: Subject,
  { value, foreign = false }: Claim,
  dice: Dice,
): Wording {
  const notation = notationFor(unit, Math.abs(value), foreign, dice);
  const { prefix, scale, suffix } = notation;
  // Undoing the scale leaves noise, which would turn an exact figure into "just over" itself.
  const size = Number((Math.abs(value) / scale).toPrecision(12));
  const isPrice = unit === 'MONEY' && scale === 1;
  let step = dice.pick(isPrice ? [0.01, 0.01, 0.01, 1] : [0.01, 0.1, 0.1, 1]);
  if (mark !== '#') step = 10 ** (Math.floor(Math.log10(size)) - dice.pick([0, 1, 1, 2]));
  while (size / step < (mark === '#' || size < 10 ? MIN_STEPS : 10)) step /= 10;
  if (mark === '=' && sign === '') return rangeAround(size, step, notation, dice);

  const rounded = Number((Math.round(size / step) * step).toPrecision(12));
  const hedge = mark === '#' ? '' : dice.pick(hedgesFor(size, rounded, sign));
  // A whole step, not half, so that a figure cut short is never counted as a planted error.
  const slack = hedge === '' ? step : Math.max(step, rounded * HEDGE_SLACK);
  const shown = isPrice && step === 0.1 ? 0.01 : step;
  const digits = digitsOf(rounded, shown, notation);
  const isQuoted = key.startsWith('headline');
  return {
    hedge,
    figure: sign + prefix + (isQuoted ? digits.replace(/\.0+$/, '') : digits) + suffix,
    low: (rounded - slack) * scale,
    high: OPEN_ENDED.includes(hedge) ? Infinity : (rounded + slack) * scale,
  };
}

function hedgesFor(size: number, rounded: number, sign: string): string[] {
  if (sign !== '' || size === rounded) return ABOUT;
  return size < rounded ? [...ABOUT, ...UNDER] : [...ABOUT, ...OVER, ...OPEN_ENDED];
}

function rangeAround(size: number, step: number, notation: Notation, dice: Dice): Wording {
  const { prefix, scale, suffix } = notation;
  const low = Math.floor(size / step) * step;
  const high = low + step * dice.pick([1, 1, 2]);
  const from = prefix + digitsOf(low, step, notation);
  const to = digitsOf(high, step, notation) + suffix;
  const [hedge, figure] = dice.pick([
    ['between ', `${from}${suffix} and ${prefix}${to}`],
    ['between ', `${from} and ${prefix}${to}`],
    ['', `${from}${suffix} to ${prefix}${to}`],
    ['', `${from}–${prefix}${to}`],
    ['', `${from}-${to}`],
  ] as const);
  return { hedge, figure, low: (low - step / 2) * scale, high: (high + step / 2) * scale };
}
