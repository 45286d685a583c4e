import type { Fact } from '../../facts/fact.ts';
import { formatChange, formatMoney, formatNumber, formatPercent } from '../../facts/figures.ts';
import { claimsIn } from '../claims.ts';
import { valueAs } from '../fact-value.ts';
import type { WrittenFigure } from '../written-figures.ts';

/** A fact, and its figure as the post could write it. */
export interface Offer {
  fact: Fact;
  words: string;
}

/** A slip of scale keeps the digits, so it is nearer than its size says. In natural logarithms. */
const SAME_DIGITS_DISTANCE = 0.05;
const DIGITS_SLACK = 0.003;

/** In the style of what was typed: its sign, its currency symbol, its word for a multiple. */
export function inWords(fact: Fact, typed: string, { sign, unit }: WrittenFigure): string {
  const value = fact.value ?? 0;
  if (fact.unit === 'MONEY') {
    const money = formatMoney(value, fact.currency ?? '');
    return typed.startsWith('$') && fact.currency === 'USD'
      ? `$${money.replace(' USD', '')}`
      : money;
  }
  if (fact.unit === 'NUMBER')
    return unit === 'MULTIPLE'
      ? formatNumber(value, 1) + (/[x×]$/u.test(typed) ? 'x' : ' times')
      : formatNumber(value);
  return sign === 0 ? formatPercent(Math.abs(value)) : formatChange(value);
}

function distance(written: WrittenFigure, size: number): number {
  const decades = Math.log10(size / (written.amount * written.scale));
  const hasSameDigits = Math.abs(decades - Math.round(decades)) < DIGITS_SLACK;
  return (
    Math.min(Math.abs(decades) * Math.LN10, hasSameDigits ? SAME_DIGITS_DISTANCE : Infinity) || 0
  );
}

/** The facts, and the figures in articles and added facts, that are in the figure's unit. Nearest first. */
export function offersFor(written: WrittenFigure, typed: string, facts: readonly Fact[]): Offer[] {
  return facts
    .flatMap((fact) => {
      if (fact.unit !== 'TEXT') {
        const inItsCurrency = { ...written, currencies: [fact.currency ?? ''] };
        const value = valueAs(inItsCurrency, fact);
        return value === null
          ? []
          : { fact, words: inWords(fact, typed, written), size: Math.abs(value) };
      }
      const text = fact.text ?? '';
      return claimsIn(text)
        .claims.flatMap(({ figures }) => figures)
        .filter(
          ({ unit }) => unit === written.unit || (unit === 'NONE' && written.unit === 'MONEY'),
        )
        .map(({ start, end, amount, scale }) => ({
          fact,
          words: text.slice(start, end),
          size: amount * scale,
        }));
    })
    .toSorted((one, other) => distance(written, one.size) - distance(written, other.size) || 0);
}
