import { usageText } from '../../domain/exports/cost-text.ts';
import { dataSources } from '../../domain/exports/data-sources.ts';
import { isPassedOverFact } from '../../domain/facts/forecast-facts.ts';
import type { FinishedRun } from './run-query.ts';

/** Who supplied each kind of data, and the time of the newest that they gave. */
export function sourcesOf({ facts }: FinishedRun) {
  return dataSources(facts).map((one) => ({ ...one, asOf: new Date(one.asOf).toISOString() }));
}

/** The method that answered for each symbol, and why a preferred one did not. */
function forecastLines({ facts }: FinishedRun): string[] {
  return facts.flatMap((fact) => {
    if (fact.key === 'forecastMethod') return `Forecast method for ${fact.symbol}: ${fact.text}`;
    return isPassedOverFact(fact) ? `  ${fact.text}` : [];
  });
}

/** What wrote the result, what that cost, and whose data it rested on. */
export function runFooter(run: FinishedRun): string {
  const labels = [
    `Engine: ${run.engine === 'RULES' ? 'RULES (no model)' : usageText(run.usage)}`,
    run.move && `prices: ${run.move.source}`,
    run.simulated && 'simulated data',
    run.replay && 'a replay',
    run.incognito && 'incognito, so nothing was stored',
  ];
  const sources = sourcesOf(run).map(
    ({ topic, source, asOf, stale, undated }) =>
      `  ${topic.toLowerCase()}: ${source}, ${undated ? 'undated posts, found' : 'as of'} ${asOf.slice(0, 16).replace('T', ' ')} UTC${stale ? ' (stale)' : ''}`,
  );
  return [
    labels.filter(Boolean).join('; '),
    ...forecastLines(run),
    ...(sources.length > 0 ? ['Sources', ...sources] : []),
  ].join('\n');
}
