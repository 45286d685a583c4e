import type { Fact } from '../facts/fact.ts';
import { remembered } from '../work/remembered.ts';
import { plainText } from './plain-text.ts';
import { marketsIn, periodsIn, type Market } from './qualifiers.ts';
import { isGeneral, termsIn, type Subject } from './subjects.ts';

/** What a fact measures, read from its label and key. */
export interface FactSubject {
  /** Empty when the vocabulary has no word for it. */
  subjects: Subject[];
  /** The first letters of its label's words, which know it when the vocabulary does not. */
  stems: string[];
  markets: Market[];
  /** In trading days, where facts of one subject differ by it. */
  period: number | null;
  /** The market's part of a move, or what is left: either is seldom said without the market. */
  isShareOfMove: boolean;
}

const HAS_PERIODS: readonly Subject[] = ['change', 'average', 'volatility'];

export const factSubject = remembered((fact: Fact): FactSubject => {
  const { key, topic, unit } = fact;
  const label = plainText(fact.label);
  const isBenchmark = key.startsWith('benchmark');
  const markets = topic === 'MARKET' || isBenchmark ? marketsIn(label) : [];
  const subjects = subjectsOf(fact, label, markets.length > 0);
  const hasPeriod = topic !== 'MOVE' && subjects.some((subject) => HAS_PERIODS.includes(subject));
  return {
    subjects,
    stems: label.match(/\b(?!that|thes|with|your|aft|fol)(?:[a-z]{4}|win|age|day)/gu) ?? [],
    markets,
    period: hasPeriod ? (periodsIn(label)[0] ?? null) : null,
    isShareOfMove: topic === 'MOVE' && unit === 'CHANGE' && key !== 'change' && !isBenchmark,
  };
});

function subjectsOf({ key, topic, unit }: Fact, label: string, isOfMarket: boolean): Subject[] {
  // A trader's record is in words of its own: an "average loss" is no moving average.
  if (topic === 'TRADER') return [];
  if (topic === 'MOVE' && unit === 'CHANGE') return ['change'];
  const inLabel = termsIn(label);
  const terms =
    inLabel.length > 0 ? inLabel : termsIn(plainText(key.replace(/(?<=[a-z])(?=[A-Z\d])/gu, ' ')));
  const specific = terms
    .flatMap(({ subjects }) => subjects.slice(0, 1))
    .filter((subject) => !isGeneral(subject));
  if (key === 'close') return ['close', ...specific];
  if (specific.length > 0 || topic === 'PROPOSAL') return specific;
  if (terms.length === 0 && !isOfMarket) return [];
  return [unit === 'CHANGE' ? 'change' : 'close'];
}
