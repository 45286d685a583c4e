import type { Engine, FactFragment, MoveDetailFragment } from '../../api/generated.ts';
import { formatAge, formatDay, formatInstant } from '../../finance/dates.ts';
import { methodIn } from '../../finance/forecast-method.tsx';
import { FACT_TOPICS } from '../../finance/vocabulary.ts';

/** Who supplied one kind of data, and how fresh it was. */
export interface Supply {
  kind: string;
  source: string;
  freshness?: string;
  stale?: boolean;
  /** Why a preferred source did not answer. */
  passedOver?: string[];
}

/** A note or an unknown figure bears the run's own time, which would make old figures look fresh. */
function freshnessOf(facts: FactFragment[], asOf: string): string {
  if (facts.some(({ undated }) => undated)) return 'dates unknown';
  const figures = facts.filter(({ value }) => value !== null);
  const texts = facts.filter(({ unit }) => unit === 'TEXT');
  const worded = facts.some(({ topic }) => ['NEWS', 'SENTIMENT', 'LESSON'].includes(topic));
  const times = (worded ? texts : figures).map((fact) => fact.asOf).toSorted();
  const [oldest, newest] = [times[0], times.at(-1)];
  if (!oldest || !newest) return 'it had no data';
  const [least, most] = [formatAge(newest, asOf), formatAge(oldest, asOf)];
  return least === most ? most : `${least.replace(' old', '')} to ${most}`;
}

export function suppliesOfFacts(facts: FactFragment[], asOf: string): Supply[] {
  return Object.entries(FACT_TOPICS).flatMap(([topic, kind]) => {
    const own = facts.filter((fact) => fact.topic === topic);
    if (own.length === 0) return [];
    const supply = {
      kind,
      source: [...new Set(own.map(({ source }) => source))].join(', '),
      freshness: freshnessOf(own, asOf),
      stale: own.some(({ stale }) => stale),
    };
    const made = methodIn(own);
    if (!made) return supply;
    // The noise band is always worked out from the closes, whoever made the forecast.
    const closes = own.find(({ key }) => key === 'noiseBand')?.source ?? made.source;
    const source = `${made.method}, on closes from ${closes}`;
    return { ...supply, source, passedOver: made.passedOver };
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
