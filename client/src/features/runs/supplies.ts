import type { Engine, FactFragment, MoveDetailFragment } from '../../api/generated.ts';
import { formatAge, formatDay, formatInstant } from '../../finance/dates.ts';
import { FACT_TOPICS } from '../../finance/vocabulary.ts';

/** Who supplied one kind of data, and how fresh it was. */
export interface Supply {
  kind: string;
  source: string;
  freshness?: string;
  stale?: boolean;
}

/** The time of a figure that is unknown says nothing of how fresh the data was. */
const isKnown = ({ unit, value }: FactFragment) => unit === 'TEXT' || value !== null;

function freshnessOf(facts: FactFragment[], asOf: string): string {
  const times = facts
    .filter(isKnown)
    .map((fact) => fact.asOf)
    .toSorted();
  const [oldest, newest] = [times[0], times.at(-1)];
  if (!oldest || !newest) return 'it had no data';
  return [...new Set([formatAge(newest, asOf), formatAge(oldest, asOf)])].join(' to ');
}

export function suppliesOfFacts(facts: FactFragment[], asOf: string): Supply[] {
  return Object.entries(FACT_TOPICS).flatMap(([topic, kind]) => {
    const own = facts.filter((fact) => fact.topic === topic);
    if (own.length === 0) return [];
    return {
      kind,
      source: [...new Set(own.map(({ source }) => source))].join(', '),
      freshness: freshnessOf(own, asOf),
      stale: own.some(({ stale }) => stale),
    };
  });
}

export function suppliesOfMove(move: MoveDetailFragment): Supply[] {
  const prices = {
    kind: 'Prices',
    source: move.source,
    freshness: `read on ${formatInstant(move.fetchedAt)}`,
    stale: move.stale,
  };
  if (move.cause === null) return [prices];
  if (move.newsSource === null)
    return [prices, { kind: 'Headlines', source: 'Their source failed' }];
  const latest = move.evidence
    .flatMap(({ article }) => article.publishedAt ?? [])
    .toSorted()
    .at(-1);
  const uncited = move.newsCovered
    ? 'none cited'
    : `none around ${formatDay(move.statistics.date)}`;
  const freshness = latest ? `the latest cited was out by ${formatInstant(latest)}` : uncited;
  return [prices, { kind: 'Headlines', source: move.newsSource, freshness }];
}

export function supplyOfEngine(engine: Engine, models: string[]): Supply {
  const source = engine === 'RULES' ? 'RULES, with no model' : 'A language model';
  return { kind: 'Engine', source: models.length > 0 ? `${source}: ${models.join(', ')}` : source };
}
