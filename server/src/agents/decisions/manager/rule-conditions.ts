import {
  plausibleConditions,
  type ProposedCondition,
} from '../../../domain/decisions/conditions.ts';
import type { Action, Comparison } from '../../../domain/decisions/decision.ts';
import type { Dossier } from '../../../domain/decisions/dossier.ts';
import { factOf, writtenFigure } from '../../../domain/facts/fact-reading.ts';
import { roundPrice } from '../../../domain/text/formats.ts';

/** The way that the market would have to move for the call to be in doubt. */
const DOUBTS: Record<Action, Comparison[]> = {
  BUY: ['BELOW'],
  SELL: ['ABOVE'],
  HOLD: ['ABOVE', 'BELOW'],
};

/** The levels that traders watch, in order of preference. */
const LEVELS: Record<Comparison, Record<string, string>> = {
  BELOW: {
    sma50: '50-day average',
    bollingerLower: 'lower Bollinger band',
    sma200: '200-day average',
    yearLow: '52-week low',
  },
  ABOVE: {
    sma50: '50-day average',
    bollingerUpper: 'upper Bollinger band',
    sma200: '200-day average',
    yearHigh: '52-week high',
  },
};

/** A price level on each side of doubt, a turn of momentum, and the next earnings report. */
export function conditionsByRule(action: Action, dossier: Dossier): ProposedCondition[] {
  const doubts = DOUBTS[action];
  const { next } = dossier.earnings;
  const earnings: ProposedCondition[] = next
    ? [
        {
          text: `Earnings on ${next} bring new figures.`,
          kind: 'DATE',
          comparison: null,
          level: null,
          date: next,
        },
      ]
    : [];
  return [
    ...doubts.flatMap((comparison) => priceCondition(comparison, dossier) ?? []),
    ...doubts.map(momentumCondition),
    ...earnings,
  ];
}

function priceCondition(comparison: Comparison, { facts, horizon }: Dossier) {
  const candidates = Object.entries(LEVELS[comparison]).flatMap(
    ([key, name]): ProposedCondition[] => {
      const fact = factOf(facts, key);
      if (!fact || fact.value === null) return [];
      const text = `A close ${comparison.toLowerCase()} ${writtenFigure(fact)}, the ${name}.`;
      return [
        { text, kind: 'PRICE', comparison, level: roundPrice(fact.value).toNumber(), date: null },
      ];
    },
  );
  return candidates.find(
    (candidate) => plausibleConditions([candidate], facts, horizon.startsOn).length > 0,
  );
}

function momentumCondition(comparison: Comparison): ProposedCondition {
  const text = `The MACD histogram turns ${comparison === 'ABOVE' ? 'positive' : 'negative'}.`;
  return { text, kind: 'MACD_HISTOGRAM', comparison, level: 0, date: null };
}
