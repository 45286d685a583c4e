import type { Fact } from '../../facts/fact.ts';
import { formatChange, formatMoney, formatNumber, formatPercent } from '../../text/formats.ts';
import { withSubjects } from '../claim-subject.ts';
import { claimsIn } from '../claims.ts';
import { factSubject } from '../fact-subject.ts';
import { valueAs } from '../fact-value.ts';
import type { Subject } from '../subjects.ts';
import type { WrittenFigure } from '../written-figures.ts';
import type { PostFigure } from './post-figures.ts';

/** A fact, and its figure as the post could write it. */
export interface Offer {
  fact: Fact;
  words: string;
}

/** In the style of what was typed: its sign, its currency symbol, its word for a multiple. */
export function inWords(fact: Fact, typed: string, { sign, unit }: WrittenFigure): string {
  const value = fact.value ?? 0;
  const signed = sign === 0 ? '' : value < 0 ? '-' : '+';
  if (fact.unit === 'MONEY') {
    const money = formatMoney(Math.abs(value), fact.currency ?? '');
    const isDollars = typed.includes('$') && fact.currency === 'USD';
    return signed + (isDollars ? `$${money.replace(' USD', '')}` : money);
  }
  if (fact.unit === 'NUMBER')
    return unit === 'MULTIPLE'
      ? formatNumber(value, 1) + (/[x×]$/u.test(typed) ? 'x' : ' times')
      : fact.key === 'priceChange'
        ? signed + formatNumber(Math.abs(value)) + (unit === 'POINTS' ? ' points' : '')
        : formatNumber(value);
  return sign === 0 ? formatPercent(Math.abs(value)) : formatChange(value);
}

/** The one figure, among the facts and their texts, of the same subject and unit. Null if several. */
export function offerFor(
  { written, text: typed, subjects }: PostFigure,
  facts: readonly Fact[],
): Offer | null {
  if (!written || subjects.length === 0) return null;
  const isSame = (others: readonly Subject[]) => others.some((one) => subjects.includes(one));
  const offers = facts.flatMap((fact): Offer[] => {
    if (fact.unit !== 'TEXT') {
      const fits = isSame(factSubject(fact).subjects) && valueAs(written, fact) !== null;
      const hasUnit = (written.unit === 'MULTIPLE') === (fact.key === 'volumeRatio');
      return fits && hasUnit ? [{ fact, words: inWords(fact, typed, written) }] : [];
    }
    const text = fact.text ?? '';
    return withSubjects(claimsIn(text).claims)
      .filter(([, said]) => said.isFirm && isSame(said.named))
      .flatMap(([{ figures }]) => figures)
      .filter(({ unit }) => unit === written.unit)
      .map(({ start, end }) => ({ fact, words: text.slice(start, end) }));
  });
  return new Set(offers.map(({ words }) => words)).size === 1 ? (offers[0] ?? null) : null;
}
