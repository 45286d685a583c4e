import type { Fact } from '../facts/fact.ts';
import { plainText } from './plain-text.ts';
import { marketsIn, periodsIn, type Market } from './qualifiers.ts';
import { isGeneral, termsIn, type Subject } from './subjects.ts';

/** What a fact measures, read from its label and key. */
export interface FactSubject {
  /** Empty when the vocabulary has no word for it. */
  subjects: Subject[];
  markets: Market[];
  /** In trading days, where facts of one subject differ by it. */
  period: number | null;
  /** What is left of a move beside the market's part, which is seldom said without the market. */
  isShareOfMove: boolean;
}

const HAS_PERIODS: readonly Subject[] = ['change', 'average', 'volatility'];

export function factSubject({ key, label, topic, unit }: Fact): FactSubject {
  // A trader's record is in words of its own: an "average loss" is no moving average.
  if (topic === 'TRADER') return { subjects: [], markets: [], period: null, isShareOfMove: false };
  const plainLabel = plainText(label);
  const plainKey = plainText(key.replace(/(?<=[a-z])(?=[A-Z\d])/gu, ' '));
  const isOfMarket = topic === 'MARKET' || key.startsWith('benchmark');
  const markets = isOfMarket ? marketsIn(topic === 'MARKET' ? plainLabel : 'benchmark') : [];
  const fromLabel = termsIn(plainLabel);
  const all = (fromLabel.length > 0 ? fromLabel : termsIn(plainKey)).flatMap(({ subjects }) =>
    subjects.slice(0, 1),
  );
  const specific = all.filter((subject) => !isGeneral(subject));
  const general: Subject = unit === 'CHANGE' ? 'change' : 'close';
  const isPriceMove = topic === 'MOVE' && unit === 'CHANGE';
  const isOfPrice = specific.length === 0 && (all.length > 0 || markets.length > 0);
  const subjects = isPriceMove || isOfPrice ? [general] : specific;
  const hasPeriod = topic !== 'MOVE' && subjects.some((subject) => HAS_PERIODS.includes(subject));
  const period = hasPeriod ? (periodsIn(plainLabel)[0] ?? null) : null;
  const isShareOfMove = isPriceMove && key !== 'change' && !key.startsWith('benchmark');
  return { subjects, markets: isShareOfMove ? [] : markets, period, isShareOfMove };
}
