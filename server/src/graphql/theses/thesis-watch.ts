import { instantFrom } from '../../db/columns.ts';
import { watchedUntil } from '../../domain/theses/review.ts';
import { WATCHED_SESSIONS, type CloseReason } from '../../domain/theses/span.ts';
import type { Trigger, TriggerKind } from '../../domain/theses/triggers.ts';
import type { Thesis } from '../../services/theses/read-theses.ts';
import { builder } from '../builder.ts';
import { ComparisonEnum } from '../decisions/decision-parts.ts';
import { describedEnum } from '../enums.ts';
import { isOpen } from './load-theses.ts';
import { ThesisAlertType } from './thesis-alert.ts';

const KindEnum = describedEnum<TriggerKind>('ThesisTriggerKind', 'What a trigger watches.', {
  STOP: 'Any price at or beyond the stop.',
  TARGET: 'Any price at or beyond the target.',
  PRICE: 'A close beyond a level.',
  RSI14: 'The 14-day relative strength index at a close.',
  MACD_HISTOGRAM: 'MACD less its signal line at a close.',
  DATE: 'The arrival of a day.',
  OTHER: 'Something that only a person can check.',
});

type Status = 'WATCHING' | 'MET' | 'MANUAL' | 'ENDED';

const StatusEnum = describedEnum<Status>('ThesisTriggerStatus', 'Where a trigger stands.', {
  WATCHING: 'Not met so far.',
  MET: 'It has its alert, and raises no other.',
  MANUAL: 'Only a person can check it.',
  ENDED: 'It is no longer watched, and was not seen to be met.',
});

const ReasonEnum = describedEnum<CloseReason>('ThesisCloseReason', 'What closed a decision.', {
  REPLACED: 'A newer decision on the symbol.',
  EXPIRED: `${WATCHED_SESSIONS} trading days passed, with no position held.`,
  SOLD: 'The position that kept it open was closed.',
});

const alertOf = ({ key, thesis }: Trigger & { thesis: Thesis }) =>
  thesis.alerts.find(({ triggerKey }) => triggerKey === key);

export const ThesisTriggerType = builder
  .objectRef<Trigger & { thesis: Thesis }>('ThesisTrigger')
  .implement({
    description: "A decision's stop, its target, or one of its change conditions.",
    fields: (t) => ({
      kind: t.expose('kind', { type: KindEnum, description: 'What it watches.' }),
      text: t.exposeString('text', {
        nullable: true,
        description: "In the manager's words. Null for STOP and TARGET.",
      }),
      comparison: t.expose('comparison', {
        type: ComparisonEnum,
        nullable: true,
        description: 'Null for DATE and OTHER.',
      }),
      level: t.expose('level', {
        type: 'Decimal',
        nullable: true,
        description:
          "RSI points, or else in the decision's currency on the share basis of its `priceDate`. Null for DATE and OTHER.",
      }),
      date: t.expose('date', {
        type: 'Date',
        nullable: true,
        description: 'Null unless the kind is DATE.',
      }),
      status: t.field({
        type: StatusEnum,
        description: 'Where it stands.',
        resolve(trigger, _args, { desk }): Status {
          if (trigger.kind === 'OTHER') return 'MANUAL';
          if (alertOf(trigger)) return 'MET';
          return desk.clock.now() < watchedUntil(trigger, trigger.thesis.span)
            ? 'WATCHING'
            : 'ENDED';
        },
      }),
      alert: t.field({
        type: ThesisAlertType,
        nullable: true,
        description: 'Null unless it is MET.',
        resolve: alertOf,
      }),
    }),
  });

export const ThesisWatchType = builder.objectRef<Thesis>('ThesisWatch').implement({
  description: 'A decision as it is held against the prices that came after it.',
  fields: (t) => ({
    open: t.boolean({
      description: 'It is still watched.',
      resolve: (thesis, _args, context) => isOpen(thesis, context),
    }),
    until: t.field({
      type: 'DateTime',
      nullable: true,
      description:
        'When it closed or, as things stand, will close, in market time. Null while a position keeps it open.',
      resolve: ({ span: { until } }) => (Number.isFinite(until) ? until : null),
    }),
    closeReason: t.field({
      type: ReasonEnum,
      nullable: true,
      description: 'Null while it is open.',
      resolve: (thesis, _args, context) => (isOpen(thesis, context) ? null : thesis.span.reason),
    }),
    replaced: t.boolean({
      description:
        'There is a newer decision on the symbol. If it is open all the same, a position that it bought keeps its stop and target watched.',
      resolve: ({ replacedAt }) => replacedAt !== null,
    }),
    pricedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'The time of the latest price that it was held against; null before the first.',
      resolve: ({ pricedAt }) => instantFrom(pricedAt),
    }),
    problem: t.exposeString('problem', {
      nullable: true,
      description: 'Why the last check had no current prices; null when it had.',
    }),
    triggers: t.field({
      type: [ThesisTriggerType],
      description: 'The stop, the target, then the change conditions in their order.',
      resolve: (thesis) => thesis.triggers.map((trigger) => ({ ...trigger, thesis })),
    }),
    alerts: t.expose('alerts', { type: [ThesisAlertType], description: 'The latest met first.' }),
  }),
});
