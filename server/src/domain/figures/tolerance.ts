import { anyOf } from '../text/patterns.ts';
import type { WrittenFigure } from './written-figures.ts';

/** ABOVE and BELOW may name a level ("a close below 379.80") as well as bound a figure. */
export type Hedge = 'EXACT' | 'ABOUT' | 'NEARLY' | 'OVER' | 'UNDER' | 'ABOVE' | 'BELOW';

const HEDGES = (
  [
    [
      'UNDER',
      'under, (?:less|fewer|no more) than, at most, (?:shy|short|south) of, up to, within, <',
    ],
    [
      'OVER',
      'over, (?:more|greater|better) than, at least, (?:north|upwards?|in excess) of, exceed(?:s|ed|ing), top(?:s|ped|ping), >',
    ],
    ['NEARLY', 'nearly, almost, approaching, nearing'],
    [
      'ABOUT',
      String.raw`about, around, roughly, approximately, approx\.?, some, near, close to, circa, ~, ≈`,
    ],
    ['ABOVE', 'above, past, beyond'],
    ['BELOW', 'below, beneath'],
  ] as const
).map(
  ([hedge, words]) =>
    [hedge, new RegExp(`(?<![a-z])${anyOf(words)} {0,3}(?:an? )?$`, 'u')] as const,
);

/** The hedge that ends the words before a figure, and those words without it. */
export function hedgeOf(before: string, after: string): { hedge: Hedge; rest: string } {
  for (const [hedge, pattern] of HEDGES) {
    const match = pattern.exec(before);
    if (match) return { hedge, rest: before.slice(0, match.index) };
  }
  if (/^(?:\+(?!\d)|-plus| or more)/u.test(after)) return { hedge: 'OVER', rest: before };
  return { hedge: /^(?: or so|-?ish|-odd)\b/u.test(after) ? 'ABOUT' : 'EXACT', rest: before };
}

/** Zeros may be rounding (5,900 for 5,870), but 20 % does not stand for 24 %. */
const ZEROS_SLACK = 0.015;
/** "About 25 %" stands for 24 %, and not for 22 %. */
const ABOUT_SLACK = 0.06;
/** "Over 20 %" stands for 24 %. It is true of 80 % too, but is then no reading of that fact. */
const BOUND_SLACK = 0.35;
/** Prices lie close together, and an invented level is above or below all of them. */
const PRICE_LEVEL_SLACK = 0.03;
/** Binary fractions must not tip a value that lies exactly half-way. */
const FLOAT_SLACK = 1e-9;

/** Whether the figure is this size, rounded as it was written. */
export function roundsTo(figure: WrittenFigure, size: number): boolean {
  const { amount, decimals, scale } = figure;
  const zeros = decimals === 0 ? Math.min(lastPlace(amount) / 2, ZEROS_SLACK * amount) : 0;
  const slack = Math.max(10 ** -decimals / 2, zeros);
  return Math.abs(size / scale - amount) <= slack * (1 + FLOAT_SLACK);
}

/** Whether the figure, with its hedge, is a fair account of this size. */
export function standsFor(figure: WrittenFigure, hedge: Hedge, size: number): boolean {
  const { amount, decimals, scale, unit } = figure;
  const rounds = roundsTo(figure, size);
  if (hedge === 'EXACT') return rounds;
  const excess = size / scale - amount;
  const step = 10 ** -decimals;
  const grain = grainOf(Math.round(amount / step)) * step;
  const near = Math.min(grain, ABOUT_SLACK * amount);
  if (hedge === 'ABOUT')
    return rounds || Math.abs(excess) <= Math.min(near, Math.max(step, grain / 2));
  if (hedge === 'NEARLY')
    return (
      rounds || (excess < 0 && -excess <= Math.max(near, Math.min(step, BOUND_SLACK * amount)))
    );
  const mayBeLevel = hedge === 'ABOVE' || hedge === 'BELOW';
  const slack = mayBeLevel && unit === 'MONEY' && scale === 1 ? PRICE_LEVEL_SLACK : BOUND_SLACK;
  const beyond = hedge === 'OVER' || hedge === 'ABOVE' ? excess : -excess;
  if (rounds && (mayBeLevel || decimals >= 2)) return true;
  return beyond >= -FLOAT_SLACK && beyond <= Math.max(step, Math.min(grain, slack * amount));
}

/** The place of the last digit that is not zero: 100 for 3,300. */
function lastPlace(whole: number): number {
  let place = 1;
  while (place * 10 <= whole && Number.isFinite(place * 10) && whole % (place * 10) === 0)
    place *= 10;
  return place;
}

/** The steps that a round number is counted in: fives for 25, fifties for 350. */
function grainOf(whole: number): number {
  const place = lastPlace(whole);
  return (whole / place) % 5 === 0 ? 5 * place : place;
}

/** From three digits on, a figure seldom equals a fact by chance. */
export function isPrecise({ amount, decimals }: WrittenFigure): boolean {
  const digits = decimals > 0 ? Math.round(amount * 10 ** decimals) : amount / lastPlace(amount);
  return digits >= 100;
}
