import { allows } from '../../domain/access/rules.ts';
import type { Rest } from '../../domain/sources/health.ts';
import type { QuotaUse } from '../../domain/sources/quota.ts';
import type { SourceStatus } from '../../domain/sources/source-status.ts';
import { reasonOf, unavailableBecause } from '../../domain/sources/vendor-error.ts';
import { NEEDS, vendorsFor, type Need } from '../../domain/sources/vendors.ts';
import { builder } from '../builder.ts';
import { NeedEnum, PeriodEnum, StateEnum, TestBasisEnum } from './source-enums.ts';

const QuotaType = builder.objectRef<QuotaUse>('SourceQuota').implement({
  description: "A limit on a source's requests, counted over all of Candor's processes.",
  fields: (t) => ({
    limit: t.exposeInt('limit', { description: 'Requests in any one period.' }),
    period: t.expose('period', { type: PeriodEnum, description: 'The period.' }),
    remaining: t.exposeInt('remaining', { description: 'Requests that could be made now.' }),
    resetsAt: t.expose('resetsAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When `remaining` next rises; null while nothing is spent.',
    }),
  }),
});

const FailureType = builder
  .objectRef<NonNullable<SourceStatus['lastError']>>('SourceFailure')
  .implement({
    description: 'A request that failed.',
    fields: (t) => ({
      message: t.exposeString('message', { description: 'In words for a user, without the key.' }),
      at: t.expose('at', { type: 'DateTime', description: 'In real time.' }),
    }),
  });

const RestType = builder.objectRef<Rest>('SourceRest').implement({
  description: 'One kind of request that a source is spared, while it takes the others.',
  fields: (t) => ({
    topic: t.exposeString('topic', { description: 'The kind of request, such as `quote`.' }),
    reason: t.exposeString('reason', { description: 'Why, as a clause for a user.' }),
    until: t.expose('until', { type: 'DateTime', description: 'In real time.' }),
  }),
});

const SourceType = builder.objectRef<SourceStatus>('Source').implement({
  description: 'An outside supplier of data, as it has fared with its present key.',
  fields: (t) => ({
    key: t.exposeString('id', { description: 'The prefix of its settings, such as `FINNHUB`.' }),
    name: t.exposeString('name', { description: 'For people.' }),
    serves: t.expose('serves', { type: [NeedEnum], description: 'What it supplies.' }),
    state: t.expose('state', { type: StateEnum, description: 'How it stands now.' }),
    keySetting: t.exposeString('keySetting', {
      nullable: true,
      description: 'The setting that holds its API key; null when it needs none.',
    }),
    keyUrl: t.exposeString('keyUrl', {
      nullable: true,
      description: 'Where an API key is to be had; null when it needs none.',
    }),
    lastAnswerAt: t.expose('lastAnswerAt', {
      type: 'DateTime',
      nullable: true,
      description: 'In real time; null if it has never answered. A cached answer does not count.',
    }),
    lastError: t.field({
      type: FailureType,
      nullable: true,
      description:
        'Kept even after it has answered again; null if it has never failed. Only with the scope ADMIN does it say more than the kind of failure.',
      // The full message can name a symbol that another user asked about, or an address.
      resolve: ({ id, lastError }, _args, { caller }) =>
        lastError && !allows(caller, 'ADMIN_OR_LOCAL')
          ? { ...lastError, message: unavailableBecause(id, reasonOf(lastError.kind)) }
          : lastError,
    }),
    restsUntil: t.expose('restsUntil', {
      type: 'DateTime',
      nullable: true,
      description: 'When it is next asked, in real time. Null unless all of it rests.',
    }),
    rests: t.expose('restingTopics', {
      type: [RestType],
      description: 'The kinds of request that rest by themselves, the longest first.',
    }),
    quotas: t.expose('quotas', {
      type: [QuotaType],
      description: 'The shortest period first. Empty where no limit is known or set.',
    }),
    testedAgainst: t.expose('testedAgainst', {
      type: TestBasisEnum,
      description: 'What its adapter was tested against.',
    }),
  }),
});

const OrderType = builder.objectRef<Need>('SourceOrder').implement({
  description: 'Who is asked for one kind of data.',
  fields: (t) => ({
    need: t.field({ type: NeedEnum, description: 'The kind of data.', resolve: (need) => need }),
    sourceKeys: t.stringList({
      description: 'Each is a `Source.key`, the preferred one first, whether in use or not.',
      resolve: (need) => vendorsFor(need),
    }),
  }),
});

builder.queryFields((t) => ({
  sources: t.field({
    type: [SourceType],
    description: 'Every outside source of data, in use or not. Reading this asks none of them.',
    resolve: (_root, _args, { desk }) => desk.sources.statuses(),
  }),
  sourceOrders: t.field({
    type: [OrderType],
    description: 'For each kind of data, the order in which its sources are asked.',
    resolve: () => [...NEEDS],
  }),
}));
