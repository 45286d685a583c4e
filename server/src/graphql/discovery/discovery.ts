import type { LeftOut, Ranking } from '../../domain/discovery/ranking.ts';
import { FORMATION_WEIGHTS } from '../../domain/discovery/score.ts';
import { FIELDS } from '../../settings/fields.ts';
import { builder } from '../builder.ts';
import { OutlookEnum } from '../runs/run-enums.ts';
import { CandidateType } from './discovery-candidate.ts';
import { DiscoveryMarketEnum, FilterEnum, LeftOutReasonEnum } from './discovery-enums.ts';

const OmissionType = builder.objectRef<LeftOut>('DiscoveryOmission').implement({
  description: 'A symbol that was left out of a ranking.',
  fields: (t) => ({
    symbol: t.exposeString('symbol', { description: 'As its source lists it.' }),
    name: t.exposeString('name', { description: 'Its name, or else its symbol.' }),
    reason: t.expose('reason', { type: LeftOutReasonEnum, description: 'Why.' }),
    detail: t.exposeString('detail', { description: 'A sentence with the figure that decided.' }),
  }),
});

const UncheckedType = builder
  .objectRef<Ranking['unchecked'][number]>('DiscoveryUncheckedFilter')
  .implement({
    description: 'A filter that had no data for some candidates, and so let them through.',
    fields: (t) => ({
      filter: t.expose('filter', { type: FilterEnum, description: 'The filter.' }),
      symbols: t.exposeStringList('symbols', { description: 'Those candidates, best first.' }),
    }),
  });

const DiscoveryType = builder.objectRef<Ranking>('Discovery').implement({
  description: 'The companies of one market that pass the screen, ranked by momentum.',
  fields: (t) => ({
    market: t.expose('market', { type: DiscoveryMarketEnum, description: 'What was screened.' }),
    outlook: t.expose('outlook', { type: OutlookEnum, description: 'It sets the weights.' }),
    threeMonthWeight: t.float({
      description: 'Of the 3-month window in momentum and smoothness, as a fraction.',
      resolve: ({ outlook }) => FORMATION_WEIGHTS[outlook].threeMonths,
    }),
    sixMonthWeight: t.float({
      description: 'Of the 6-month window. The two weights add up to 1.',
      resolve: ({ outlook }) => FORMATION_WEIGHTS[outlook].sixMonths,
    }),
    source: t.exposeString('source', { description: 'For people, such as "Yahoo Finance".' }),
    asOf: t.expose('asOf', { type: 'DateTime', description: 'The market time of the screen.' }),
    stale: t.exposeBoolean('fallback', {
      description: 'True when the source has failed and this is the last ranking, of any age.',
    }),
    candidates: t.expose('candidates', {
      type: [CandidateType],
      description: 'Best first. Empty only when every symbol broke a rule, never for an outage.',
    }),
    omissions: t.expose('leftOut', {
      type: [OmissionType],
      description: 'Every other symbol that the source listed, by symbol.',
    }),
    uncheckedFilters: t.expose('unchecked', {
      type: [UncheckedType],
      description: 'Empty when every filter had data for every candidate.',
    }),
    notices: t.exposeStringList('notices', {
      description: 'Sentences on what limits this ranking, such as requests that failed.',
    }),
  }),
});

builder.queryField('discovery', (t) =>
  t.field({
    type: DiscoveryType,
    description:
      '"I am feeling lucky". A screen is reused for an hour. With neither a source nor an earlier ranking, it fails as `UNAVAILABLE`.',
    args: {
      market: t.arg({
        type: DiscoveryMarketEnum,
        description: 'Null: `REAL`, or `DEMO` when `Desk.marketSource` is null.',
      }),
      outlook: t.arg({ type: OutlookEnum, description: 'Null: `Desk.defaultOutlook`.' }),
    },
    resolve: (_root, { market, outlook }, { desk }) =>
      desk.discovery.ranking(
        market ?? (desk.marketSourceName === null ? 'DEMO' : 'REAL'),
        outlook ?? desk.settings.get(FIELDS.defaultOutlook),
      ),
  }),
);
